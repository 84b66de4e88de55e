package wigeon.engine.practice;

import java.util.List;

/** The datasets that can be made up. */
public enum PracticeKind {
    CHECKOUTS(
            "Library checkouts",
            "One big CSV file, 2005 to 2022. Good for converting to Parquet.",
            "practice-checkouts.csv"),
    TAXI("Taxi trips", "126 Parquet files in folders such as 2009/01. Good for seeing files skipped.", "practice-taxi"),
    TAXI_NAMED_FOLDERS(
            "Taxi trips, named folders",
            "158 Parquet files in folders such as year=2009/month=1, up to 2022.",
            "practice-taxi-named"),
    RIDES(
            "Monthly rides",
            "Twelve CSV files, one for each month of 2020. Good for converting a folder.",
            "practice-rides");

    private final String label;
    private final String description;
    private final String fileName;

    PracticeKind(String label, String description, String fileName) {
        this.label = label;
        this.description = description;
        this.fileName = fileName;
    }

    public String label() {
        return label;
    }

    public String description() {
        return description;
    }

    public String fileName() {
        return fileName;
    }

    List<PracticeFile> pieces(long bytes) {
        return switch (this) {
            case CHECKOUTS -> List.of(Checkouts.file(bytes));
            case TAXI -> TaxiTrips.inBareFolders(bytes);
            case TAXI_NAMED_FOLDERS -> TaxiTrips.inNamedFolders(bytes);
            case RIDES -> Rides.files(bytes);
        };
    }
}
