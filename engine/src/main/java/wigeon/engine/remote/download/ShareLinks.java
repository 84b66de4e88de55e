package wigeon.engine.remote.download;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Turns the address of a page that shows a file, as people copy it, into the address of the file itself. */
final class ShareLinks {
    private static final Pattern GITHUB =
            Pattern.compile("(?i)https?://(?:www\\.)?github\\.com/([^/?#]+/[^/?#]+)/blob/([^?#]+).*");
    private static final Pattern DROPBOX =
            Pattern.compile("(?i)https?://(?:www\\.)?dropbox\\.com/((?:s|sh|scl)/[^?#]+)\\??([^#]*).*");
    private static final Pattern SHEET = Pattern.compile("(?i)https?://docs\\.google\\.com/spreadsheets/(?:u/\\d+/)?"
            + "d/(e/)?([\\w-]+)(?:/(?:edit|view|preview|htmlview|pubhtml)?)?([?#].*)?");
    private static final Pattern SHEET_NUMBER = Pattern.compile(".*[?#&]gid=(\\d+).*");

    private ShareLinks() {}

    /** Any other address is returned as it is. */
    static String direct(String address) {
        Matcher github = GITHUB.matcher(address);
        if (github.matches()) {
            // Unlike raw.githubusercontent.com, this leads to the content of a file that is kept in Git LFS.
            return "https://github.com/" + github.group(1) + "/raw/" + github.group(2);
        }
        Matcher dropbox = DROPBOX.matcher(address);
        if (dropbox.matches()) {
            String query = ("&" + dropbox.group(2)).replaceAll("&(dl|raw)=[^&]*|&$", "") + "&dl=1";
            return "https://www.dropbox.com/" + dropbox.group(1) + "?" + query.substring(1);
        }
        Matcher sheet = SHEET.matcher(address);
        return sheet.matches() ? export(sheet) : address;
    }

    static boolean isSheet(String address) {
        return SHEET.matcher(address).matches();
    }

    /** CSV holds one sheet, so a link that names none gets the whole workbook. */
    private static String export(Matcher sheet) {
        Matcher number = SHEET_NUMBER.matcher(String.valueOf(sheet.group(3)));
        String format = number.matches() ? "csv&gid=" + number.group(1) : "xlsx";
        boolean published = sheet.group(1) != null;
        return "https://docs.google.com/spreadsheets/d/"
                + (published ? "e/" + sheet.group(2) + "/pub?output=" : sheet.group(2) + "/export?format=")
                + format;
    }
}
