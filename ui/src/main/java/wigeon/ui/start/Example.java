package wigeon.ui.start;

import java.nio.file.Path;
import wigeon.engine.project.ProjectFile;

/** The example projects, in the order in which they get harder. */
enum Example {
    DEPARTURE_TIME("flights-departure-time", "Departure time by destination", "Group and summarise"),
    DELAYS("flights-delays", "Delays through the year", "Summarise, sort, line chart"),
    DELAY_BOXES("flights-delay-boxes", "Good days and bad days", "Box plots in panels"),
    BY_AIRLINE("flights-by-airline", "Which airline is latest?", "Join a second file"),
    LATER_THAN_USUAL("flights-later-than-usual", "Flights later than usual", "Compare with a group’s average"),
    BOOKS_BY_YEAR("checkouts-books-by-year", "Books borrowed each year", "Filter, bar chart · made-up data"),
    BOOKS_2021("checkouts-books-2021", "Books borrowed in 2021", "Two conditions · made-up data"),
    SURVEY_TOOLS("survey-tools", "Tools in each town", "Fix spellings, split · made-up data"),
    POSTS_TAGS("posts-tags", "Count the tags of posts", "Expand JSON lists · made-up data"),
    TAXI_TIPS("taxi-tips", "Tips on expensive trips", "New column · made-up data"),
    TAXI_FARES("taxi-fares", "Fares by passengers", "126 Parquet files · made-up data"),
    ACCOUNTS("accounts-changes", "Which accounts changed?", "Compare two files · made-up data"),
    SALES("sales-report", "Sales against target", "Several tables · made-up data");

    private final String fileName;
    private final String title;
    private final String teaches;

    Example(String fileName, String title, String teaches) {
        this.fileName = fileName;
        this.title = title;
        this.teaches = teaches;
    }

    Path in(Path folder) {
        return folder.resolve(fileName + "." + ProjectFile.EXTENSION);
    }

    String title() {
        return title;
    }

    String teaches() {
        return teaches;
    }
}
