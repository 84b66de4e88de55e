# Runs each script in this folder, and writes what it left in `result` as JSON.
needed <- c("dplyr", "tidyr", "readr", "stringr", "lubridate", "ggplot2", "jsonlite", "readxl")
if (!all(needed %in% rownames(installed.packages()))) quit(status = 3)
invisible(compiler::enableJIT(0))
if (!l10n_info()$`UTF-8`) invisible(Sys.setlocale("LC_CTYPE", "C.UTF-8"))
shared <- new.env(parent = globalenv())

remembered <- function(read) {
  known <- new.env()
  function(...) {
    key <- rlang::hash(list(...))
    if (is.null(known[[key]])) known[[key]] <- read(...)
    known[[key]]
  }
}
shared$read_csv <- remembered(function(...) readr::read_csv(...))
shared$with_edition <- function(edition, code) readr::with_edition(edition, eval(substitute(code), globalenv()))

# arrow is not packaged for every system. In its absence, these read copies of the Parquet files.
if (!requireNamespace("arrow", quietly = TRUE)) {
  copies <- jsonlite::fromJSON("parquet.json")
  shared$library <- function(package, ...) {
    name <- as.character(substitute(package))
    if (name != "arrow") base::library(name, character.only = TRUE, ...)
  }
  shared$read_parquet <- remembered(function(file) {
    copy <- copies[[file]]
    cells <- read.csv(copy$copy, header = FALSE, col.names = seq_along(copy$names), colClasses = "character", na.strings = "<null>", encoding = "UTF-8", blank.lines.skip = FALSE)
    columns <- Map(\(x, kind) switch(kind,
      TEXT = x,
      YES_NO = as.logical(x),
      DATE = as.Date(x),
      WHOLE_NUMBER = type.convert(c(x, "0"), as.is = TRUE)[seq_along(x)],
      DECIMAL_NUMBER = as.numeric(x),
      TIME = hms::hms(as.numeric(x)),
      DATE_AND_TIME = .POSIXct(as.numeric(x)),
      OTHER = jsonlite::fromJSON(paste0("[", paste(dplyr::coalesce(x, "null"), collapse = ","), "]"), simplifyMatrix = FALSE) |>
        (\(all) if (is.data.frame(all)) all else lapply(all, \(each) if (length(each) > 0) each))()
    ), cells, copy$kinds)
    tibble::new_tibble(setNames(columns, copy$names), nrow = nrow(cells))
  })
  shared$schema <- shared$hive_partition <- list
  shared$int64 <- function() as.integer
  shared$utf8 <- function() identity
  shared$open_dataset <- function(sources, partitioning = list()) {
    files <- if (length(partitioning) > 0) list.files(sources, "^[^_.]", recursive = TRUE, full.names = TRUE) else sources
    # A dataset promises no order.
    dplyr::bind_rows(lapply(rev(files), \(file) {
      folders <- sub(".*=", "", tail(strsplit(dirname(file), "/")[[1]], length(partitioning)))
      dplyr::mutate(shared$read_parquet(file), !!!Map(\(read, folder) read(folder), partitioning, folders))
    }))
  }
}

cells <- function(x) {
  if (is.list(x)) return(ifelse(vctrs::vec_detect_complete(x), "nested", NA_character_))
  text <- if (is.character(x)) x else if (is.logical(x)) tolower(x) else sprintf("%.17g", as.numeric(x) * if (inherits(x, "Date")) 86400 else 1)
  if (inherits(x, "POSIXct") && length(x) > 0) text <- paste(text, attr(x, "tzone"))
  replace(text, is.na(x) & !is.nan(unclass(x)), NA)
}

for (script in list.files(pattern = "\\.script$")) {
  scope <- new.env(parent = shared)
  outcome <- list(names = character(), columns = list(), drewChart = FALSE, said = "")
  said <- character()
  note <- function(condition) said <<- c(said, conditionMessage(condition))
  printed <- capture.output(tryCatch(
    withCallingHandlers(
      {
        source(script, local = scope, print.eval = TRUE, encoding = "UTF-8")
        stopifnot(is.data.frame(scope$result), !dplyr::is_grouped_df(scope$result))
        outcome$names <- names(scope$result)
        outcome$columns <- unname(lapply(scope$result, cells))
      },
      warning = \(condition) { note(condition); invokeRestart("muffleWarning") },
      message = \(condition) { note(condition); invokeRestart("muffleMessage") }
    ),
    error = note
  ))
  if (!is.null(scope$chart)) tryCatch({
    suppressMessages(suppressWarnings(ggplot2::ggsave(sub("script$", "pdf", script), scope$chart, width = 9, height = 5)))
    outcome$drewChart <- TRUE
  }, error = note)
  outcome$said <- jsonlite::unbox(paste(c(said, printed), collapse = "\n"))
  outcome$drewChart <- jsonlite::unbox(outcome$drewChart)
  writeLines(jsonlite::toJSON(outcome, na = "null"), sub("script$", "json", script), useBytes = TRUE)
}
