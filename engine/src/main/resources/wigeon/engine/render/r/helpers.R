# A figure of no values is missing
nan_as_na <- function(x) replace(x, is.nan(x), NA)

# The sum, which is missing if every value is
total <- function(x) if (all(is.na(x))) NA_real_ else sum(x, na.rm = TRUE)

# The smallest value, or a missing one
smallest <- function(x, by = x) x[which.min(xtfrm(by))[1]]

# The largest value, or a missing one
largest <- function(x, by = x) x[which.max(xtfrm(by))[1]]

# The first value that is not missing
first_filled <- function(x) x[which(!is.na(x))[1]]

# The last value that is not missing
last_filled <- function(x) first_filled(rev(x))

# Pearson's r, on the rows that have both values
correlation <- function(x, y) {
  both <- !is.na(x) & !is.na(y)
  if (n_distinct(x[both]) < 2 || n_distinct(y[both]) < 2) NA_real_ else nan_as_na(cor(x[both], y[both]))
}

# Each text's place from A to Z, ignoring capitals and accents, on any computer
alphabetical <- function(x) {
  words <- unique(x[!is.na(x)])
  plain <- stringi::stri_trans_nfc(str_remove_all(stringi::stri_trans_nfd(lower(words)), "\\p{M}"))
  match(x, words[order(plain, words, method = "radix")])
}

# Below zero where a comes before b from A to Z
compare_text <- function(a, b) {
  places <- alphabetical(c(a, b))
  places[seq_along(a)] - places[length(a) + seq_along(b)]
}

# Each row's place in a sort by several keys
place <- function(...) order(order(...))

# The total so far, which is missing until there is a value
running_total <- function(x) replace(cumsum(replace(as.numeric(x), is.na(x), 0)), cumsum(!is.na(x)) == 0, NA)

# The latest value that is not missing
fill_down <- function(x) x[na_if(cummax(seq_along(x) * !is.na(x)), 0L)]

# For each row, a figure of the values that lie from `farthest` to `nearest` before its position
in_range <- function(x, position, farthest, nearest, figure) {
  rows <- order(position, na.last = NA)
  at <- replace(position, is.na(position), -Inf)
  before <- findInterval(at - farthest - 1, position[rows])
  last <- findInterval(at - nearest, position[rows])
  do.call(c, c(list(figure(x[0])[0]), Map(\(from, to) figure(x[rows[from + seq_len(to - from)]]), before, last)))
}

# Dividing by zero gives a missing value
divide <- function(a, b) a / replace(b, which(b == 0), NA)

# With the sign of the divisor, and exact for decimals with so many places
remainder <- function(a, b, places) nan_as_na(round(a * 10^places) %% round(b * 10^places) / 10^places)

# Missing in place of infinity
finite <- function(x) replace(x, !is.finite(x), NA)

# Missing where either is, although to R anything to the power of 0 is 1
power <- function(a, b) {
  finite(case_when(is.na(a) | is.na(b) ~ NA_real_, is.infinite(a) | is.infinite(b) ~ abs(a)^b, TRUE ~ a^b))
}

# As a spreadsheet rounds: 2.5 becomes 3, and 1.005 becomes 1.01
round_half_up <- function(x, places = 0) to_places(x, places, \(size, slack) floor(size + slack + 0.5))

# Away from zero
round_up <- function(x, places = 0) to_places(x, places, \(size, slack) ceiling(size - slack))

# Towards zero
round_down <- function(x, places = 0) to_places(x, places, \(size, slack) floor(size + slack))

# Rounds a number's size, taking it for the decimal that it stands for
to_places <- function(x, places, rounding) {
  times <- 10^pmin(pmax(places, 0), 300)
  unit <- 10^pmin(pmax(-places, 0), 300)
  size <- abs(x) * times / unit
  rounded <- sign(x) * rounding(size, slack(size)) * unit / times
  case_when(size >= 2^52 ~ x + 0, TRUE ~ rounded + 0)
}

# How far a number may be from the decimal that it stands for
slack <- function(x) replace(abs(x) * 7e-16, which(abs(x) >= 1e13), 0)

# The whole number at or below
whole_below <- function(x) floor(x + slack(x))

# The whole number at or above
whole_above <- function(x) ceiling(x - slack(x))

# Small letters, one for one, on any computer
lower <- function(x) str_to_lower(str_replace_all(x, c("\u0130" = "i", "\u03a3" = "\u03c3")))

# Capitals, one for one, on any computer
upper <- function(x) {
  x <- str_replace_all(x, "\u00df", "\u1e9e")
  capitals <- str_to_upper(x)
  for (row in which(str_length(capitals) != str_length(x))) {
    each <- strsplit(x[row], "")[[1]]
    capitals[row] <- paste(ifelse(str_length(str_to_upper(each)) == 1, str_to_upper(each), each), collapse = "")
  }
  capitals
}

# Gives each word a capital, and then small letters
capitalise <- function(x, word) {
  texts <- unique(x[!is.na(x)])
  pieces <- str_extract_all(texts, str_c(word, "|[\\s\\S]"))
  vapply(pieces, \(each) paste0(upper(str_sub(each, 1, 1)), lower(str_sub(each, 2)), collapse = ""), "")[match(x, texts)]
}

# Without the accents of Latin, Greek and Cyrillic letters
without_accents <- function(x) {
  accents <- "(?<=[\\p{Latin}\\p{Greek}\\p{Cyrillic}])\\p{M}+|[\\u0300-\\u036f]"
  stringi::stri_trans_nfc(str_remove_all(stringi::stri_trans_nfd(x), accents))
}

# So many characters from a position
middle <- function(x, from, count) {
  from <- replace(pmin(from, 1e9), which(from < 1), NA)
  str_sub(x, from, from - 1 + replace(pmin(count, 1e9), which(count < 0), NA))
}

# So many characters at the end
right <- function(x, count) middle(x, pmax(str_length(x) - count + 1, 1), count)

# A pattern for just this text, even if it is empty
exactly <- function(piece) str_c("(?:", str_replace_all(piece, "[^\\p{L}\\p{N}]", "\\\\\\0"), ")")

# Where a piece first stands, in which ? is any character, * any run, and ~ makes the next one plain
find_wildcards <- function(x, piece) {
  pattern <- vapply(str_extract_all(piece, "(?s)~[*?~]|."), \(marks) {
    str_c(case_when(marks == "*" ~ ".*", marks == "?" ~ ".", TRUE ~ exactly(str_sub(marks, -1))), collapse = "")
  }, "")
  position(x, str_c("(?s)", pattern))
}

# Where a pattern first matches
position <- function(x, pattern) unname(str_locate(x, pattern)[, 1])

# Replaces each piece, or only the one with that number. An empty piece is never found
replace_text <- function(x, piece, with, number = NULL) {
  pattern <- case_when(piece == "" ~ "(?!)", TRUE ~ exactly(piece))
  with <- str_replace_all(with, "[\\\\$]", "\\\\\\0")
  if (!is.null(number)) {
    earlier <- as.integer(replace(pmin(number, 1e6) - 1, which(number < 1), NA))
    pattern <- str_c("(?s)\\A(?<kept>(?>.*?", pattern, "){", earlier, "}.*?)", pattern)
    with <- str_c("${kept}", with)
  }
  case_when(!is.na(with) ~ stringi::stri_replace_all_regex(x, pattern, with))
}

# The part with that number between separators, where -1 is the last
split_part <- function(x, separator, number) {
  as.character(Map(\(text, separator, number) {
    if (is.na(text) || is.na(separator) || is.na(number)) return(NA_character_)
    parts <- if (text == "") "" else if (separator == "") strsplit(text, "")[[1]] else str_split(text, fixed(separator))[[1]]
    if (number > 0) parts[number] else if (number < 0) rev(parts)[-number] else NA_character_
  }, x, separator, number) |> unlist(use.names = FALSE))
}

# For each text, the parts between separators that have something in them
split_parts <- function(x, separator) {
  lapply(str_split(x, fixed(separator)), \(parts) {
    parts <- str_remove_all(parts, "^[\\t\\n\\f\\r\\p{Z}]+|[\\t\\n\\f\\r\\p{Z}]+\\z")
    if (all(parts %in% "")) NA_character_ else parts[!parts %in% ""]
  })
}

# Joins the pieces that are not missing
join_text <- function(separator, ...) {
  Reduce(\(a, b) coalesce(str_c(a, separator, b), a, b), list(...)) |> str_c(str_sub(separator, 1, 0))
}

# Swaps each listed text for its partner
swap <- function(x, from, to) coalesce(to[match(x, from)], x)

# A value from JSON as text: a string as it is, and anything else as JSON
json_text <- function(value) {
  if (is.null(value)) return(NA_character_)
  if (is.character(value)) value else as.character(jsonlite::toJSON(value, auto_unbox = TRUE, null = "null", digits = NA, always_decimal = TRUE))
}

# What a JSON text holds, if it starts with that bracket
json_parts <- function(text, bracket) {
  if (!is.na(text) && startsWith(trimws(text), bracket) && jsonlite::validate(text)) jsonlite::parse_json(text, bigint_as_char = TRUE)
}

# A field of each JSON record
json_field <- function(x, name) vapply(x, \(text) json_text(json_parts(text, "{")[[name]]), "", USE.NAMES = FALSE)

# Whether each text is a JSON record
is_json_record <- function(x) replace(vapply(x, \(text) !is.null(json_parts(text, "{")), NA, USE.NAMES = FALSE), is.na(x), NA)

# The items of each JSON list. Other text is its own one item
json_items <- function(x) {
  lapply(x, \(text) {
    items <- json_parts(text, "[")
    if (is.null(items)) text else if (length(items) == 0) NA_character_ else vapply(items, \(item) json_text(item), "")
  })
}

# A number with so many places
fixed_point <- function(x, places) replace(sprintf("%.*f", places, x + 0), !is.finite(x), NA)

# A decimal as text, without zeros at its end
decimal_text <- function(x, places) str_remove(fixed_point(x, places), "\\.?0*$")

# A number as the shortest text that stands for it
number_text <- function(x) {
  text <- sprintf("%.17g", x)
  for (digits in 16:15) {
    shorter <- sprintf("%.*g", digits, x)
    same <- which(read_number(shorter) == x & !(digits == 15 & abs(x) >= 1e15 & abs(x) < 1e16))
    text[same] <- shorter[same]
  }
  replace(tolower(text), is.na(x), NA)
}

# A time as text, with any fraction of a second
time_text <- function(x, pattern) {
  micro <- round(as.numeric(x) * 1e6)
  str_c(format(as_datetime(micro %/% 1e6), pattern), str_remove(sprintf(".%06.0f", micro %% 1e6), "\\.?0*$"))
}

# Missing where the text is not a number
read_number <- function(x) suppressWarnings(as.numeric(x))

# Reads dates and times by the first pattern that fits
read_time <- function(x, ...) {
  x <- str_replace(x, "(UTC|GMT)$", "Z")
  fast_strptime(x, c(...), tz = "UTC", lt = FALSE)
}

# Reads a date, with or without a time, which is cut after its microseconds
read_iso <- function(x) {
  x <- str_replace(str_replace(str_trim(x), "^(\\d+)/(\\d+)/", "\\1-\\2-"), "T", " ")
  x <- str_replace(x, "(\\.\\d{6})\\d+", "\\1")
  year <- as.numeric(str_match(x, "^(\\d+)-\\d+-\\d+ [\\d:]+\\.0*[1-9]")[, 2])
  stop_where(year < 1850 | year > 2099, str_c("R cannot hold the fraction of a second in ", x))
  read_time(x, "%Y-%m-%d %H:%M:%OS", "%Y-%m-%d %H:%M", "%Y-%m-%d")
}

# The moment at which a zone's clocks show this time
on_clocks <- function(x, zone) force_tz(x, zone, roll_dst = c("post", "post"))

# Stops at the first row that has a problem
stop_where <- function(problem, message) {
  if (any(problem, na.rm = TRUE)) stop(rep_len(message, length(problem))[which(problem)[1]], call. = FALSE)
  FALSE
}

# R's numbers hold whole ones of up to 15 digits
as_number <- function(x) {
  if (any(abs(x) >= 2^53, na.rm = TRUE)) stop("A whole number has too many digits for R. Make its column text in Wigeon.")
  as.numeric(x)
}

# The places of the rows that Wigeon picks: each is scrambled as 64 bits, held in four pieces
sampled <- function(rows, count, salt) {
  fold <- \(x) list(bitwXor(x[[1]], x[[3]]), bitwXor(x[[2]], x[[4]]), x[[3]], x[[4]])
  multiply <- \(x, by = c(0xfd93, 0x6659, 0xfeb8, 0xd6e8)) {
    sums <- lapply(1:4, \(piece) Reduce(`+`, Map(`*`, x[1:piece], by[piece:1])))
    for (piece in 2:4) sums[[piece]] <- sums[[piece]] + sums[[piece - 1]] %/% 65536
    lapply(sums, `%%`, 65536)
  }
  scramble <- \(x) fold(multiply(fold(multiply(fold(x)))))
  row <- seq_len(rows)
  pieces <- scramble(Map(bitwXor, scramble(list(row %% 65536, row %/% 65536, 0 * row, 0 * row)), salt))
  sort(head(do.call(order, rev(pieces)), count))
}
