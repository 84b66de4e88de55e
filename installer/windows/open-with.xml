<Component Id="OpenWithCsv" Directory="TARGETDIR" Guid="0d7e1b0e-6a53-4d0c-8f0e-52c1a4b7e9d3">
  <RegistryValue Root="HKCU" Key="Software\Classes\Wigeon.csv\shell\open\command" Type="string" Value="&quot;[INSTALLDIR]Wigeon.exe&quot; &quot;%1&quot;" KeyPath="yes"/>
  <RegistryValue Root="HKCU" Key="Software\Classes\.csv\OpenWithProgids" Name="Wigeon.csv" Type="string" Value=""/>
  <RegistryValue Root="HKCU" Key="Software\Classes\.xlsx\OpenWithProgids" Name="Wigeon.csv" Type="string" Value=""/>
  <RegistryValue Root="HKCU" Key="Software\Classes\.xls\OpenWithProgids" Name="Wigeon.csv" Type="string" Value=""/>
  <RegistryValue Root="HKCU" Key="Software\Classes\.ods\OpenWithProgids" Name="Wigeon.csv" Type="string" Value=""/>
  <RegistryValue Root="HKCU" Key="Software\Classes\.zip\OpenWithProgids" Name="Wigeon.csv" Type="string" Value=""/>
  <RegistryValue Root="HKCU" Key="Software\Classes\.zst\OpenWithProgids" Name="Wigeon.csv" Type="string" Value=""/>
  <RegistryValue Root="HKCU" Key="Software\Classes\.bz2\OpenWithProgids" Name="Wigeon.csv" Type="string" Value=""/>
  <RegistryValue Root="HKCU" Key="Software\Classes\.xz\OpenWithProgids" Name="Wigeon.csv" Type="string" Value=""/>
</Component>
