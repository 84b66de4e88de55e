// Prints the median seconds that Polars takes for one piece of the benchmark's work; fails if it cannot do it.

const fs = require("node:fs");
const os = require("node:os");
const pl = require("nodejs-polars");

const [work, path, output, runs] = process.argv.slice(2);
const { col, lit } = pl;
const books = col("MaterialType").str.endsWith("BOOK");

const ask = (rows, key, ...figures) => rows.groupBy(key).agg(...figures).sort(key).collectSync();
const byYear = (rows) => ask(rows.filter(books), "CheckoutYear", col("Checkouts").sum());
const in2021 = (rows) =>
  ask(rows.filter(books.and(col("CheckoutYear").eq(2021))), "CheckoutMonth", col("Checkouts").sum());
const total = (rows) => ask(rows, "kind", col("amount").sum());

function checkouts() {
  const types = (type, ...names) => Object.fromEntries(names.map((name) => [name, type]));
  const schema = {
    ...types(pl.String, "UsageClass", "CheckoutType", "MaterialType"),
    ...types(pl.Int64, "CheckoutYear", "CheckoutMonth", "Checkouts"),
    ...types(pl.String, "Title", "ISBN", "Creator", "Subjects", "Publisher", "PublicationYear"),
  };
  return pl.scanCSV(path, { schema });
}

function tips() {
  const rows = pl.scanParquet(path + "/2015/*/*.parquet").filter(col("total_amount").gt(100));
  ask(rows, "passenger_count", lit(100).mul(col("tip_amount")).div(col("total_amount")).mean(), pl.len());
}

function fares() {
  const seats = col("passenger_count");
  const rows = pl.scanParquet(path + "/*/*/*.parquet").filter(seats.gtEq(0).and(seats.ltEq(6)));
  ask(rows, "passenger_count", col("total_amount").mean(), pl.len());
}

function convert() {
  if (fs.statSync(path).size > os.totalmem() / 4) {
    throw new Error("From Node.js, Polars splits only a table that is in memory");
  }
  fs.mkdirSync(output);
  checkouts()
    .collectSync()
    .partitionBy("CheckoutYear")
    .forEach((rows, index) => rows.writeParquet(`${output}/${index}.parquet`, { compression: "snappy" }));
}

const onParquet = {
  "checkouts-books-by-year": () => byYear(pl.scanParquet(path)),
  "checkouts-books-2021": () => in2021(pl.scanParquet(path + "/*/*.parquet", { hivePartitioning: true })),
  "taxi-tips": tips,
  "taxi-fares": fares,
};
const unseen = {
  first: () => byYear(checkouts()),
  second: () => in2021(checkouts()),
  jsonl: () => total(pl.scanJson(path)),
  uneven: () => total(pl.scanParquet(path + "/*.parquet", { missingColumns: "insert", extraColumns: "ignore" })),
  median: () => ask(pl.scanParquet(path), "customer", col("amount").median()).writeParquet(output),
  "convert-by-CheckoutYear": convert,
};

function seconds() {
  fs.rmSync(output, { recursive: true, force: true });
  const start = performance.now();
  (onParquet[work] ?? unseen[work])();
  return (performance.now() - start) / 1000;
}

// A question on an open dataset is quick, so it is warmed up and then asked more often.
const times = (work in onParquet ? Array.from({ length: 8 }, seconds).slice(1) : Array.from({ length: runs }, seconds));
console.log(times.sort((one, other) => one - other)[Math.floor(times.length / 2)]);
