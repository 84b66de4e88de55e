package wigeon.engine.source.dataset;

import java.util.List;
import wigeon.engine.source.Contents;
import wigeon.engine.source.column.SourceColumn;
import wigeon.engine.source.column.SourceSql;
import wigeon.engine.source.copy.FastCopyFile;
import wigeon.engine.source.survey.Survey;
import wigeon.engine.sql.Query;

/** What a dataset was put together from. It is equal only to itself, which keeps comparing datasets quick. */
public final class DatasetParts {
    private final Survey survey;
    private final List<SourceColumn> columns;
    private final SourceSql sql;

    private final Query query;
    private final FastCopyFile fastCopy;

    DatasetParts(String name, Survey survey, List<SourceColumn> columns, FastCopyFile fastCopy) {
        this.survey = survey;
        this.fastCopy = fastCopy;
        this.columns = List.copyOf(columns);
        sql = new SourceSql(survey, columns);
        query = Query.of("source", name, sql.select(), sql.schema());
    }

    Query query() {
        return query;
    }

    /** What the format found in each file. */
    public Contents contents() {
        return survey.contents();
    }

    public FastCopyFile fastCopy() {
        return fastCopy;
    }

    Survey survey() {
        return survey;
    }

    List<SourceColumn> columns() {
        return columns;
    }

    SourceSql sql() {
        return sql;
    }
}
