"""Prints the median seconds that pyarrow takes for one of the benchmark's questions, once the dataset is open."""

import statistics
import sys
import time

import pyarrow.compute as pc
import pyarrow.dataset as ds
from pyarrow import acero

question, path, folders = sys.argv[1:]
named = ds.partitioning(field_names=["year", "month"]) if folders == "bare" else "hive"
data = ds.dataset(path, format="parquet", partitioning=named)
field = pc.field
books = pc.ends_with(field("MaterialType"), "BOOK")

# The rows to keep, the columns read, the key, the value, and what to compute of it.
keep, columns, key, value, functions = {
    "checkouts-books-by-year": (books, ["MaterialType", "Checkouts"], "CheckoutYear", field("Checkouts"), ["sum"]),
    "checkouts-books-2021": (
        books & (field("CheckoutYear") == 2021),
        ["MaterialType", "CheckoutYear", "Checkouts"],
        "CheckoutMonth",
        field("Checkouts"),
        ["sum"],
    ),
    "taxi-tips": (
        (field("year") == 2015) & (field("total_amount") > 100),
        ["year", "tip_amount", "total_amount"],
        "passenger_count",
        field("tip_amount") * 100 / field("total_amount"),
        ["mean", "count"],
    ),
    "taxi-fares": (
        (field("passenger_count") >= 0) & (field("passenger_count") <= 6),
        ["total_amount"],
        "passenger_count",
        field("total_amount"),
        ["mean", "count"],
    ),
}[question]


def seconds():
    start = time.perf_counter()
    figures = [("value", "hash_" + function, None, function) for function in functions]
    acero.Declaration.from_sequence(
        [
            acero.Declaration("scan", acero.ScanNodeOptions(data, filter=keep, columns=[key, *columns])),
            acero.Declaration("filter", acero.FilterNodeOptions(keep)),
            acero.Declaration("project", acero.ProjectNodeOptions([field(key), value], [key, "value"])),
            acero.Declaration("aggregate", acero.AggregateNodeOptions(figures, keys=[key])),
        ]
    ).to_table().sort_by(key)
    return time.perf_counter() - start


seconds()
print(statistics.median(seconds() for _ in range(7)))
