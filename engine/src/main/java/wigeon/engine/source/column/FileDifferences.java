package wigeon.engine.source.column;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import wigeon.engine.schema.Column;
import wigeon.engine.source.Contents;
import wigeon.engine.source.Notice;
import wigeon.engine.source.survey.Survey;
import wigeon.engine.source.values.Widening;
import wigeon.engine.words.Words;

/** Says which files lack a column, or store it with another type than the rest. */
public final class FileDifferences {

    private FileDifferences() {}

    public static List<Notice> of(Survey survey, List<SourceColumn> columns) {
        Map<List<Column>, List<String>> filesByColumns = new LinkedHashMap<>();
        for (int index = 0; index < survey.files().size(); index++) {
            filesByColumns
                    .computeIfAbsent(survey.contents().parts().get(index).columns(), first -> new ArrayList<>())
                    .add(survey.files().get(index).label());
        }
        List<Column> all = columns.stream()
                .filter(column -> column.origin() instanceof SourceColumn.Origin.InFiles)
                .map(SourceColumn::found)
                .toList();
        Set<String> lacking = new LinkedHashSet<>();
        Set<String> widened = new LinkedHashSet<>();
        List<String> lackDetails = new ArrayList<>();
        List<String> typeDetails = new ArrayList<>();
        filesByColumns.forEach((own, files) -> {
            Map<String, Column> byKey = new HashMap<>();
            own.forEach(column -> byKey.put(Contents.key(column.name()), column));
            List<String> absent = new ArrayList<>();
            List<String> narrower = new ArrayList<>();
            for (Column column : all) {
                Column stored = byKey.get(Contents.key(column.name()));
                if (stored == null) {
                    absent.add(Words.quoted(column.name()));
                } else if (stored.type() != column.type() && !stored.sqlType().equals(Widening.NO_TYPE)) {
                    narrower.add(Words.quoted(column.name()) + " as " + stored.typeLabel());
                    widened.add(Words.quoted(column.name()) + " as " + column.typeLabel());
                }
            }
            lacking.addAll(absent);
            files.stream()
                    .filter(file -> !absent.isEmpty())
                    .forEach(file -> lackDetails.add(file + " has no " + Notice.firstFew(absent)));
            files.stream()
                    .filter(file -> !narrower.isEmpty())
                    .forEach(file -> typeDetails.add(file + " stores " + Notice.firstFew(narrower)));
        });
        List<Notice> notices = new ArrayList<>();
        if (!lacking.isEmpty()) {
            notices.add(notice(
                    "Not every file has " + Notice.firstFew(List.copyOf(lacking))
                            + ", so some values are missing there",
                    lackDetails));
        }
        if (!widened.isEmpty()) {
            notices.add(notice(
                    "The files differ in their types. To keep every value, Wigeon reads "
                            + Notice.firstFew(List.copyOf(widened)),
                    typeDetails));
        }
        return notices;
    }

    private static Notice notice(String message, List<String> details) {
        String example =
                details.get(0) + (details.size() > 1 ? "; " + Words.count(details.size(), "file") + " differ" : "");
        return Notice.of(Notice.Kind.WARNING, message + " (" + example + ").").about(details);
    }
}
