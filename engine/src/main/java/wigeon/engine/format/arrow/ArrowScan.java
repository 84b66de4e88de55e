package wigeon.engine.format.arrow;

import java.util.List;
import wigeon.engine.source.scan.Scan;
import wigeon.engine.sql.Sql;

/**
 * Reads Arrow files in place.
 *
 * @param terms the select list that gives the columns their names and types
 * @param layout how the files store them, which must be equal for files to be read together
 */
record ArrowScan(List<String> terms, List<String> layout, boolean readsMany) implements Scan {
    @Override
    public String from(Call call) {
        String path = call.pathColumn() == null ? "" : ", stored.path AS " + Sql.name(call.pathColumn());
        return "(SELECT " + String.join(", ", terms) + path + "\n    FROM " + ReadArrow.call(call.files())
                + " AS stored)";
    }

    @Override
    public boolean readsAsStored() {
        return true;
    }
}
