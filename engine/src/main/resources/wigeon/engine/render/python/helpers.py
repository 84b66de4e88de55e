# The sum, which is missing if every value is
def total(x):
    return pl.when(x.count() > 0).then(x.sum())

# Pearson's r, on the rows that have both values
def correlation(x, y):
    both = x.is_not_null() & y.is_not_null()
    x, y = x.filter(both), y.filter(both)
    return pl.when((x.n_unique() > 1) & (y.n_unique() > 1)).then(pl.corr(x, y).fill_nan(None))

# A key that sorts from A to Z, ignoring capitals and accents
def alphabetical(x):
    plain = lower(x).str.normalize("NFD").str.replace_all(r"\p{M}", "").str.normalize("NFC")
    return plain + "\0" + x

# The text that such a key was made from
def from_key(key):
    return key.str.splitn("\0", 2).struct[1]

# Each row's place in a stable sort, with missing values last
def place(*keys, descending=False):
    return pl.arg_sort_by(*keys, descending=descending, nulls_last=True, maintain_order=True).arg_sort()

# For each row, a figure of the values that lie from `farthest` to `nearest` before its position
def in_range(x, position, farthest, nearest, figure, dtype):
    def roll(column):
        rows = column.struct.unnest().with_row_index().sort("at")
        found = rows.rolling("at", period=f"{farthest - nearest + 1}i", offset=f"{-farthest - 1}i")
        return found.agg(x=figure(pl.col("x")))["x"].gather(rows["index"].arg_sort()).cast(dtype)
    return pl.struct(x=x, at=position.cast(pl.Int64).fill_null(2**62)).map_batches(roll, dtype)

# Missing for a divisor of zero. Polars would make 3 / 10 into 3 * 0.1, which is not quite 0.3
def divide(a, b):
    return a / pl.when(a.is_not_null() & (b != 0)).then(b)

# With the sign of the divisor, and exact for decimals with so many places
def remainder(a, b, places=None):
    if places is None:
        return a % pl.when(a.is_not_null() & (b != 0)).then(b)
    return remainder((a * 10**places).round(), (b * 10**places).round()) / 10**places

# Missing in place of infinity and NaN
def finite(x):
    return pl.when(x.is_finite()).then(x)

# As a spreadsheet rounds: 2.5 becomes 3, and 1.005 becomes 1.01
def round_half_up(x, places):
    return to_places(x, places, lambda size: (size + slack(size) + 0.5).floor())

# Away from zero
def round_up(x, places):
    return to_places(x, places, lambda size: whole_above(size))

# Towards zero
def round_down(x, places):
    return to_places(x, places, lambda size: whole_below(size))

# Rounds a number's size, taking it for the decimal that it stands for
def to_places(x, places, rounding):
    places = pl.lit(places) if isinstance(places, int) else places
    times = pl.lit(10.0).pow(places.clip(0, 300))
    unit = pl.lit(10.0).pow((-places).clip(0, 300))
    size = divide(x.abs() * times, unit)
    rounded = divide(x.sign() * rounding(size) * unit, times)
    return pl.when(size >= 2.0**52).then(x).when(rounded == 0).then(0.0).otherwise(rounded)

# Rounds a whole number to tens, hundreds and so on, going up from a share of that unit
def round_whole(x, places, share):
    unit = pl.lit(10, pl.Int64).pow((-places).clip(0, 18))
    rest = x.abs() % unit
    return x.sign() * (x.abs() - rest + ((rest > 0) & (rest >= unit * share)).cast(pl.Int64) * unit)

# How far a number may be from the decimal that it stands for
def slack(x):
    return pl.when(x.abs() < 1e13).then(x.abs() * 7e-16).otherwise(0.0)

# The whole number at or below
def whole_below(x):
    return (x + slack(x)).floor()

# The whole number at or above
def whole_above(x):
    return (x - slack(x)).ceil()

# Small letters, one for one
def lower(x):
    return x.str.replace_many(["\u0130", "\u03a3"], ["i", "\u03c3"]).str.to_lowercase()

# Capitals, one for one
def upper(x):
    capital = pl.element().str.to_uppercase()
    letters = x.str.replace_all("\u00df", "\u1e9e").str.split("")
    return letters.list.eval(pl.when(capital.str.len_chars() == 1).then(capital).otherwise(pl.element())).list.join("")

# Gives each word a capital, and then small letters
def capitalise(x, word):
    piece = pl.element()
    return x.str.extract_all(word + r"|[\s\S]").list.eval(upper(piece.str.head(1)) + lower(piece.str.slice(1))).list.join("")

# Without the accents of Latin, Greek and Cyrillic letters
def without_accents(x):
    accents = r"([\p{Latin}\p{Greek}\p{Cyrillic}])\p{M}+|[\u0300-\u036f]"
    return x.str.normalize("NFD").str.replace_all(accents, "${1}").str.normalize("NFC")

# So many characters from a position
def middle(x, start, count):
    return pl.when((start >= 1) & (count >= 0)).then(x.str.slice(start.clip(1) - 1, count.clip(0)))

# Works out a Python function for each row that has all of the values
def each_row(function, dtype, *values):
    rows = pl.struct(**{str(place): value for place, value in enumerate(values)})
    return rows.map_elements(lambda row: None if None in row.values() else function(*row.values()), dtype)

# Where a piece first stands, in characters from 1
def position(x, piece):
    return each_row(lambda text, piece: text.find(piece) + 1 or None, pl.Int64, x, piece)

# Where a piece first stands, in which ? is any character, * any run, and ~ makes the next one plain
def find_wildcards(x, piece):
    def find(text, piece):
        marks = re.findall(r"(?s)~[*?~]|.", piece)
        found = re.search("(?s)" + "".join({"*": ".*", "?": "."}.get(mark, re.escape(mark[-1])) for mark in marks), text)
        return found and found.start() + 1
    return each_row(find, pl.Int64, x, piece)

# Replaces each piece. An empty piece is never found
def replace_text(x, piece, new):
    return each_row(lambda text, piece, new: text.replace(piece, new) if piece else text, pl.String, x, piece, new)

# Replaces only the piece with that number
def replace_one(x, piece, new, number):
    def replace(text, piece, new, number):
        parts = text.split(piece) if piece else []
        if number >= 1:
            return text if len(parts) <= number else piece.join(parts[:number]) + new + piece.join(parts[number:])
    return each_row(replace, pl.String, x, piece, new, number)

# The part with that number between separators, where -1 is the last
def split_part(x, separator, number):
    number = pl.lit(number) if isinstance(number, int) else number
    parts = pl.when((x == "") & (separator == "")).then(x.str.split(",")).otherwise(x.str.split(separator))
    return parts.list.get(pl.when(number > 0).then(number - 1).when(number < 0).then(number), null_on_oob=True)

# For each text, the parts between separators that have something in them
def split_parts(x, separator):
    part = pl.element().str.replace_all(r"^[\t\n\f\r\p{Z}]+|[\t\n\f\r\p{Z}]+$", "")
    return x.str.split(separator).list.eval(part.filter(part != ""))

# Joins the pieces that are not missing
def join_text(separator, joined, *pieces):
    for piece in pieces:
        joined = pl.coalesce(joined + separator + piece, joined, piece)
    return pl.when(separator.is_not_null()).then(joined)

# A value from JSON as text: a string as it is, and anything else as JSON
def json_text(value):
    return value if value is None or isinstance(value, str) else json.dumps(value, separators=(",", ":"), ensure_ascii=False)

# What a JSON text holds, if it is of that kind
def json_parts(text, kind):
    try:
        value = json.loads(text)
    except ValueError:
        return None
    return value if isinstance(value, kind) else None

# A field of each JSON record
def json_field(x, name):
    return x.map_elements(lambda text: json_text((json_parts(text, dict) or {}).get(name)), pl.String)

# Whether each text is a JSON record
def is_json_record(x):
    return x.map_elements(lambda text: json_parts(text, dict) is not None, pl.Boolean)

# The items of each JSON list. Other text is its own one item
def json_items(x):
    def items(text):
        values = json_parts(text, list)
        return pl.Series([text] if values is None else [json_text(value) for value in values], dtype=pl.String)
    return x.map_elements(items, pl.List(pl.String))

# A number with so many places
def fixed_point(x, places):
    return finite(x).map_elements(lambda number: f"{number + 0.0:.{places}f}", pl.String)

# A decimal as text, without zeros at its end
def decimal_text(x, places):
    return fixed_point(x, places).str.replace(r"\.?0*$", "")

# A number as the shortest text that stands for it
def number_text(x):
    return x.map_elements(lambda number: repr(number).removesuffix(".0"), pl.String)

# A float of 32 bits as the decimal that it stands for
def as_written(x):
    return x.cast(pl.String).cast(pl.Float64)

# A time as text, with any fraction of a second
def time_text(x, pattern):
    return x.dt.strftime(pattern + "%.9f").str.replace(r"\.?0*$", "")

# Missing where the text is not a whole number
def read_whole(x, dtype=pl.Int64):
    return x.str.strip_chars().str.replace(r"\.0*$", "").cast(dtype, strict=False)

# Reads dates and times by the first pattern that fits
def read_time(x, *patterns):
    def read(pattern):
        time = x.str.replace("(UTC|GMT)$", "Z").str.to_datetime(pattern, time_unit="us", strict=False)
        return pl.when(time.dt.year() == 2069).then(time.dt.offset_by("-100y")).otherwise(time) if "%y" in pattern else time
    return pl.coalesce([read(pattern) for pattern in patterns])

# Reads a date, with or without a time
def read_iso(x):
    x = x.str.strip_chars().str.replace(r"^(\d+)/(\d+)/", "${1}-${2}-").str.replace("T", " ")
    return read_time(x, "%Y-%m-%d %H:%M:%S%.f", "%Y-%m-%d %H:%M", "%Y-%m-%d")

# Missing where there is no such day
def make_date(year, month, day):
    text = pl.format("{}-{}-{}", year.cast(pl.String).str.zfill(4), month, day)
    return text.str.to_date("%Y-%m-%d", strict=False)

# The moment at which a zone's clocks show this time
def on_clocks(x, zone):
    def moment(time):
        return time.dt.replace_time_zone(zone, ambiguous="latest", non_existent="null")
    return pl.coalesce(moment(x), moment(x - pl.duration(hours=3)) + pl.duration(hours=3))

# Stops at the first row that has a problem
def stop_where(problem, message):
    def check(messages):
        if messages.count() > 0:
            raise ValueError(messages.drop_nulls()[0])
        return messages.is_not_null()
    return pl.when(problem).then(message).map_batches(check, pl.Boolean)

# Whether Wigeon picks each row: its place is scrambled, and the lowest are kept
def sampled(count, salt):
    def scramble(x):
        for _ in range(2):
            x = (x ^ x // 2**32) * pl.lit(0xD6E8FEB86659FD93, pl.UInt64)
        return x ^ x // 2**32
    row = pl.int_range(1, pl.len() + 1, dtype=pl.UInt64)
    return scramble(scramble(row) ^ pl.lit(salt, pl.UInt64)).rank("ordinal") <= count

# The files that match a pattern, with 9 before 10
def numbered_files(pattern):
    return sorted(glob(pattern), key=lambda path: [int(digits) for digits in re.findall(r"[0-9]+", path)])
