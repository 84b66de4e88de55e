"""Runs each script in this folder, and writes what it left in `result` as JSON."""
import contextlib
import importlib.util
import io
import json
import os
import sys
import warnings
from pathlib import Path

if not all(importlib.util.find_spec(name) for name in ("polars", "plotnine", "pyarrow", "openpyxl")):
    sys.exit(3)

os.environ["MPLBACKEND"] = "Agg"

import polars as pl


def cells(column):
    if column.dtype.is_nested():
        return [None if missing else "nested" for missing in column.is_null()]
    if not column.dtype.is_temporal():
        return column.cast(pl.String).to_list()
    unit = getattr(column.dtype, "time_unit", "ns")
    per_second = 1 / 86400 if column.dtype == pl.Date else {"ms": 1e3, "us": 1e6, "ns": 1e9}[unit]
    zone = getattr(column.dtype, "time_zone", None)
    return [None if count is None else f"{count / per_second} {zone}" for count in column.to_physical().to_list()]


for script in sorted(Path().glob("*.script")):
    scope = {}
    outcome = {"names": [], "columns": [], "drewChart": False}
    said = io.StringIO()
    try:
        with contextlib.redirect_stdout(said), warnings.catch_warnings(record=True) as warned:
            warnings.simplefilter("default")
            exec(script.read_text(encoding="utf-8"), scope)
        said.writelines(str(warning.message) for warning in warned if warning.filename == "<string>")
        assert isinstance(scope["result"], pl.DataFrame)
        outcome["names"] = scope["result"].columns
        outcome["columns"] = [cells(column) for column in scope["result"]]
        if "chart" in scope:
            scope["chart"].save(script.with_suffix(".png"), dpi=50, verbose=False)
            outcome["drewChart"] = True
    except (Exception, pl.exceptions.PanicException) as failure:
        said.write(repr(failure))
    script.with_suffix(".json").write_text(json.dumps(outcome | {"said": said.getvalue()}))
