"""Prints the median seconds that pyarrow takes for one piece of the benchmark's work; fails if it cannot do it."""

import os
import shutil
import statistics
import sys
import time

import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.dataset as ds
from pyarrow import acero, csv

work, path, output, runs = sys.argv[1:]
field = pc.field
books = pc.ends_with(field("MaterialType"), "BOOK")

# The rows to keep, the columns read, the key, the value, and what to compute of it.
BY_YEAR = (books, ["MaterialType", "Checkouts"], "CheckoutYear", field("Checkouts"), ["sum"])
IN_2021 = (
    books & (field("CheckoutYear") == 2021),
    ["MaterialType", "CheckoutYear", "Checkouts"],
    "CheckoutMonth",
    field("Checkouts"),
    ["sum"],
)
TIPS = (
    (field("year") == 2015) & (field("total_amount") > 100),
    ["year", "tip_amount", "total_amount"],
    "passenger_count",
    field("tip_amount") * 100 / field("total_amount"),
    ["mean", "count"],
)
FARES = (
    (field("passenger_count") >= 0) & (field("passenger_count") <= 6),
    ["total_amount"],
    "passenger_count",
    field("total_amount"),
    ["mean", "count"],
)
SUM = (pc.scalar(True), ["amount"], "kind", field("amount"), ["sum"])
ON_PARQUET = {"checkouts-books-by-year": BY_YEAR, "checkouts-books-2021": IN_2021, "taxi-tips": TIPS, "taxi-fares": FARES}


def print_median(run, warm_up=False):
    """A question on an open dataset is quick, so it is warmed up and then asked more often."""

    def seconds():
        shutil.rmtree(output, ignore_errors=True)
        start = time.perf_counter()
        run()
        return time.perf_counter() - start

    if warm_up:
        seconds()
    print(statistics.median(seconds() for _ in range(7 if warm_up else int(runs))))


def ask(data, question):
    keep, columns, key, value, functions = question
    figures = [("value", "hash_" + function, None, function) for function in functions]
    acero.Declaration.from_sequence(
        [
            acero.Declaration("scan", acero.ScanNodeOptions(data, filter=keep, columns=[key, *columns])),
            acero.Declaration("filter", acero.FilterNodeOptions(keep)),
            acero.Declaration("project", acero.ProjectNodeOptions([field(key), value], [key, "value"])),
            acero.Declaration("aggregate", acero.AggregateNodeOptions(figures, keys=[key])),
        ]
    ).to_table().sort_by(key)


def checkouts():
    codes = csv.ConvertOptions(column_types={"ISBN": pa.string(), "PublicationYear": pa.string()})
    return ds.dataset(path, format=ds.CsvFileFormat(convert_options=codes))


def uneven():
    schema = pa.unify_schemas([file.physical_schema for file in ds.dataset(path).get_fragments()])
    return ds.dataset(path, schema=schema)


def convert():
    os.mkdir(output)
    ds.write_dataset(checkouts(), output, format="parquet", partitioning=["CheckoutYear"], partitioning_flavor="hive")


if work in ON_PARQUET:
    folders = ds.partitioning(field_names=["year", "month"]) if work.startswith("taxi") else "hive"
    opened = ds.dataset(path, format="parquet", partitioning=folders)
    print_median(lambda: ask(opened, ON_PARQUET[work]), warm_up=True)
else:
    print_median(
        {
            "first": lambda: ask(checkouts(), BY_YEAR),
            "second": lambda: ask(checkouts(), IN_2021),
            "jsonl": lambda: ask(ds.dataset(path, format="json"), SUM),
            "uneven": lambda: ask(uneven(), SUM),
            "convert-by-CheckoutYear": convert,
        }[work]
    )
