@"%~dp0..\..\wigeon-console.exe" %*
