package wigeon.ui.report.content;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import wigeon.engine.Engine;
import wigeon.engine.chart.ChartData;
import wigeon.engine.chart.query.Charts;
import wigeon.engine.display.DisplayCell;
import wigeon.engine.display.DisplayTable;
import wigeon.engine.display.FirstOfRows;
import wigeon.engine.job.Job;
import wigeon.engine.pivot.GroupPath;
import wigeon.engine.pivot.PivotFigures;
import wigeon.engine.pivot.PivotSpec;
import wigeon.engine.pivot.PivotTable;
import wigeon.engine.plan.Audit;
import wigeon.engine.plan.Plan;
import wigeon.engine.problem.Problem;
import wigeon.engine.project.Project;
import wigeon.engine.relation.Relation;
import wigeon.engine.remote.server.FetchNeeded;
import wigeon.engine.report.ChartCard;
import wigeon.engine.report.DataCard;
import wigeon.engine.report.PivotCard;
import wigeon.engine.report.ReportCard;
import wigeon.engine.report.TextCard;
import wigeon.engine.source.Notice;
import wigeon.engine.source.dataset.Dataset;
import wigeon.engine.step.Step;
import wigeon.ui.chart.draw.Wording;

/** Works out a project's report from its data. It remembers the last one's figures, so that editing words reads none. */
public final class ReportBuilder {
    private final Engine engine;
    private final RowLimit limit;
    private final Map<Question, Answer> answers = new ConcurrentHashMap<>();

    private record Question(Relation rows, List<Step> steps, ReportCard card) {}

    /** @param says what the figures are, for the small print where the user's title takes the automatic one's place */
    private record Answer(
            String title, Section.Body body, List<String> warnings, List<String> notes, List<String> says) {}

    public ReportBuilder(Engine engine, RowLimit limit) {
        this.engine = engine;
        this.limit = limit;
    }

    /** A card that cannot be worked out becomes {@link Section.Failed}, and leaves the others as they are. */
    public ReportContent build(Project project, Job job) {
        List<ReportCard> cards = project.report();
        boolean titled = !cards.isEmpty()
                && cards.get(0) instanceof TextCard first
                && !first.title().isBlank();
        Map<String, Plan> plans = new LinkedHashMap<>();
        Set<Question> asked = new HashSet<>();
        List<Section> sections = new ArrayList<>();
        for (ReportCard card : cards) {
            int number = sections.size() + 1;
            String title = titled && number == 1 ? "" : card.title().strip();
            Job part = job.stage(
                    "Card " + number + " of " + cards.size(),
                    (number - 1.0) / cards.size(),
                    (double) number / cards.size());
            Answer answer;
            try {
                answer = card instanceof DataCard data
                        ? answer(
                                data,
                                plans.computeIfAbsent(
                                        project.table(data.table()).name(), name -> plan(project, name, part)),
                                asked,
                                part)
                        : new Answer(
                                "",
                                new Section.Prose(((TextCard) card).text().strip()),
                                List.of(),
                                List.of(),
                                List.of());
            } catch (FetchNeeded question) {
                throw question;
            } catch (Problem problem) {
                job.stopIfCancelled();
                answer = new Answer(card.name(), new Section.Failed(problem), List.of(), List.of(), List.of());
            }
            sections.add(new Section(
                    number,
                    title.isEmpty() ? answer.title() : title,
                    card.half(),
                    answer.body(),
                    answer.warnings(),
                    Stream.concat(title.isEmpty() ? Stream.empty() : answer.says().stream(), answer.notes().stream())
                            .toList()));
        }
        answers.keySet().retainAll(asked);
        List<Dataset> datasets = plans.values().stream()
                .flatMap(plan -> plan.datasets().stream())
                .distinct()
                .toList();
        return new ReportContent(
                titled ? cards.get(0).title().strip() : "Report",
                SourceLines.names(datasets),
                SourceLines.notices(datasets, kind -> kind != Notice.Kind.NOTE),
                sections,
                SourceLines.notices(datasets, kind -> kind == Notice.Kind.NOTE),
                datasets);
    }

    private Plan plan(Project project, String table, Job job) {
        return engine.planner().plan(project.showing(table).pipelines(), job);
    }

    private Answer answer(DataCard card, Plan plan, Set<Question> asked, Job job) {
        List<Step> steps = Stream.concat(plan.used().stream(), Stream.of(plan))
                .flatMap(each -> each.steps().stream())
                .toList();
        Question question = new Question(plan.finished(), steps, card.with("", false));
        asked.add(question);
        Answer answer = answers.get(question);
        if (answer == null) {
            answer = engine.sources().reading(plan.datasets(), job, () -> compute(card, plan, job));
            answers.put(question, answer);
        }
        return answer;
    }

    private Answer compute(DataCard card, Plan plan, Job job) {
        Relation rows = plan.finished();
        List<String> warnings = Stream.concat(
                        plan.notes().stream(), Audit.doubts(plan, engine.database(), job.quiet()).stream())
                .toList();
        if (card instanceof PivotCard pivot) {
            PivotSpec spec = pivot.pivot();
            return pivot(new PivotTable(spec, PivotFigures.compute(engine.database(), rows, spec, job)), warnings);
        }
        if (card instanceof ChartCard chart) {
            ChartData data = Charts.computeFromFiles(engine.database(), rows, chart.chart(), job);
            Wording wording = new Wording(chart.chart(), data);
            return new Answer(
                    wording.title(), new Section.Plotted(chart.chart(), data), warnings, wording.notes(), List.of());
        }
        FirstOfRows first = FirstOfRows.read(
                engine.database(), rows, limit.rows(rows.schema().size()), job);
        int shown = first.table().rows().size();
        List<String> notes = shown < first.count()
                ? List.of(limit.cutAt(shown, first.count()))
                : shown == 0 ? List.of("There are no rows.") : List.of();
        return new Answer(
                plan.name(), new Section.Tabular(first.table(), shown, first.count()), warnings, notes, List.of());
    }

    private Answer pivot(PivotTable pivot, List<String> warnings) {
        DisplayTable table = pivot.display();
        List<String> notes = new ArrayList<>(pivot.notes());
        boolean total = pivot.rows().contains(GroupPath.TOTAL);
        int all = table.rows().size() - (total ? 1 : 0);
        int most = limit.rows(table.columns());
        if (all > most) {
            List<List<DisplayCell>> kept = new ArrayList<>(table.rows().subList(0, most));
            kept.addAll(table.rows().subList(all, table.rows().size()));
            table = new DisplayTable(table.headings(), kept);
            notes.add(0, limit.cutAt(most, all) + " Totals are of all the rows.");
        }
        PivotSpec spec = pivot.spec();
        boolean headingsSay = spec.values().size() > 1 || spec.columns().isEmpty();
        return new Answer(
                spec.title(),
                new Section.Tabular(table, Math.min(most, all), all),
                warnings,
                notes,
                headingsSay ? List.of() : List.of(spec.title() + "."));
    }
}
