"""Prints the median seconds that Polars takes for one piece of the benchmark's work; fails if it cannot do it."""

import io

import polars as pl
from timing import output, path, print_median, work

col = pl.col
books = col("MaterialType").str.ends_with("BOOK")


def ask(rows, key, *figures):
    return rows.group_by(key).agg(*figures).sort(key).collect()


def by_year(rows):
    ask(rows.filter(books), "CheckoutYear", col("Checkouts").sum())


def in_2021(rows):
    ask(rows.filter(books & (col("CheckoutYear") == 2021)), "CheckoutMonth", col("Checkouts").sum())


def tips():
    rows = pl.scan_parquet(path + "/2015/*/*.parquet").filter(col("total_amount") > 100)
    ask(rows, "passenger_count", (100 * col("tip_amount") / col("total_amount")).mean(), pl.len())


def fares():
    rows = pl.scan_parquet(path + "/*/*/*.parquet").filter(col("passenger_count").is_between(0, 6))
    ask(rows, "passenger_count", col("total_amount").mean(), pl.len())


def total(rows):
    ask(rows, "kind", col("amount").sum())


def checkouts():
    return pl.scan_csv(path, schema_overrides={"ISBN": pl.String, "PublicationYear": pl.String})


ON_PARQUET = {
    "checkouts-books-by-year": lambda: by_year(pl.scan_parquet(path)),
    "checkouts-books-2021": lambda: in_2021(pl.scan_parquet(path)),
    "taxi-tips": tips,
    "taxi-fares": fares,
}
UNSEEN = {
    "first": lambda: by_year(checkouts()),
    "second": lambda: in_2021(checkouts()),
    "jsonl": lambda: total(pl.scan_ndjson(path)),
    "uneven": lambda: total(pl.scan_parquet(path + "/*.parquet", missing_columns="insert", extra_columns="ignore")),
    "median": lambda: ask(pl.scan_parquet(path), "customer", col("amount").median()).write_parquet(io.BytesIO()),
    "convert-by-CheckoutYear": lambda: checkouts().collect().write_parquet(output, partition_by="CheckoutYear"),
}
print_median({**ON_PARQUET, **UNSEEN}[work], warm_up=work in ON_PARQUET)
