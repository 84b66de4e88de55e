package wigeon.ui.kit;

import atlantafx.base.theme.Styles;
import java.text.DecimalFormatSymbols;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import wigeon.engine.problem.Problem;
import wigeon.engine.schema.ColumnFormat;
import wigeon.engine.schema.ColumnType;
import wigeon.engine.words.Words;

/** The controls that choose how a column of numbers or dates is shown. */
public final class FormatFields extends VBox {
    /** Where a format starts from; its details can then be changed. */
    private enum NumberKind {
        NONE("No format", null),
        NUMBER("Number", ColumnFormat.Numeric.plain(2, true)),
        CURRENCY("Currency or unit", ColumnFormat.Numeric.currency(localCurrency())),
        PERCENT("Percent: 0.12 is 12%", ColumnFormat.Numeric.percent(1)),
        PERCENT_SIGN("Percent sign: 12 is 12%", ColumnFormat.PERCENT_SIGN.withDecimals(1));

        private final String label;

        @SuppressWarnings("ImmutableEnumChecker")
        private final ColumnFormat.@Nullable Numeric start;

        NumberKind(String label, ColumnFormat.@Nullable Numeric start) {
            this.label = label;
            this.start = start;
        }

        static NumberKind of(ColumnFormat.Numeric format) {
            return format.percent()
                    ? PERCENT
                    : format.isPercentage() ? PERCENT_SIGN : format.hasUnit() ? CURRENCY : NUMBER;
        }
    }

    private static final List<String> DATES = List.of(
            "d mmm yyyy",
            "d mmmm yyyy",
            "ddd d mmm yyyy",
            "dd/mm/yyyy",
            "mm/dd/yyyy",
            "dd.mm.yyyy",
            "yyyy-mm-dd",
            "mmm yyyy",
            "Qq yyyy",
            "yyyy");
    private static final List<String> DATES_WITH_TIMES = List.of("d mmm yyyy hh:mm", "yyyy-mm-dd hh:mm");
    private static final List<String> TIMES = List.of("hh:mm", "hh:mm:ss", "h:mm AM/PM");

    private final ColumnType type;
    private final BiConsumer<@Nullable ColumnFormat, @Nullable Object> changed;
    private final Label remark = Controls.paragraph("", Styles.TEXT_MUTED);
    private @Nullable ColumnFormat format;

    /** {@code changed} gets each valid format, with the field's id if it was typed. */
    public FormatFields(
            ColumnType type,
            @Nullable ColumnFormat format,
            BiConsumer<@Nullable ColumnFormat, @Nullable Object> changed) {
        this.type = type;
        this.format = format;
        this.changed = changed;
        getStyleClass().add("stack");
        Controls.shownWhen(remark, remark.textProperty().isNotEmpty());
        build();
    }

    public static boolean suits(ColumnType type) {
        return type.isNumber() || type.hasDate() || type == ColumnType.TIME;
    }

    /** The usual formats for a type, and the currency of this computer among them. */
    public static List<ColumnFormat> usual(ColumnType type) {
        if (!type.isNumber()) {
            return Stream.of(
                            type.hasDate() ? DATES : List.<String>of(),
                            type == ColumnType.DATE_AND_TIME ? DATES_WITH_TIMES : List.<String>of(),
                            type == ColumnType.DATE ? List.<String>of() : TIMES)
                    .flatMap(List::stream)
                    .<ColumnFormat>map(ColumnFormat.Temporal::new)
                    .toList();
        }
        return Stream.<Stream<? extends ColumnFormat>>of(
                        Stream.of(ColumnFormat.Numeric.plain(0, true), ColumnFormat.Numeric.plain(2, true)),
                        Stream.of(localCurrency(), "£", "€", "$")
                                .distinct()
                                .map(sign -> ColumnFormat.Numeric.currency(sign).withDecimals(2)),
                        Stream.of(ColumnFormat.Numeric.percent(1), ColumnFormat.PERCENT_SIGN.withDecimals(1)))
                .<ColumnFormat>flatMap(formats -> formats)
                .toList();
    }

    /** Its example, which for a percentage says what it is made from. */
    public static String label(ColumnFormat format) {
        return format instanceof ColumnFormat.Numeric number && number.isPercentage()
                ? format.example() + (number.percent() ? " for 0.125" : " for 12.5")
                : format.example();
    }

    private static String localCurrency() {
        String symbol = DecimalFormatSymbols.getInstance().getCurrencySymbol();
        return symbol.equals("¤") ? "$" : symbol;
    }

    private void build() {
        remark.setText("");
        getChildren().setAll(type.isNumber() ? numberFields() : dateFields());
        getChildren().add(remark);
        // By its id, a control gets the focus back when its form is built afresh.
        List<Node> controls = getChildren().stream()
                .flatMap(node -> node instanceof HBox row ? row.getChildren().stream() : Stream.of(node))
                .toList();
        for (int place = 0; place < controls.size(); place++) {
            controls.get(place).setId("format-" + place);
        }
    }

    private List<Node> numberFields() {
        NumberKind kind = format instanceof ColumnFormat.Numeric number ? NumberKind.of(number) : NumberKind.NONE;
        List<Node> fields =
                new ArrayList<>(List.of(wide(new Picker<>("Format", List.of(NumberKind.values()), each -> each.label)
                        .showing(kind)
                        .onPick(picked -> {
                            if (picked != kind) {
                                pick(picked.start);
                            }
                        }))));
        if (!(format instanceof ColumnFormat.Numeric number)) {
            return fields;
        }
        // They stay while a currency is deleted to type another.
        if (!number.isPercentage()) {
            fields.add(new HBox(
                    6,
                    typed(
                            "Before",
                            number.prefix(),
                            text -> withUnit(text, numeric().suffix())),
                    typed("After", number.suffix(), text -> withUnit(numeric().prefix(), text))));
        }
        List<Optional<Integer>> places = Stream.concat(
                        Stream.of(Optional.<Integer>empty()),
                        IntStream.rangeClosed(0, ColumnFormat.Numeric.MOST_DECIMALS)
                                .mapToObj(Optional::of))
                .toList();
        fields.add(wide(new Picker<>(
                        "Decimals",
                        places,
                        count -> count.map(n -> Words.count(n, "decimal")).orElse("Usual decimals"))
                .showing(Optional.ofNullable(number.decimals()))
                .onPick(count -> pick(numeric().withDecimals(count.orElse(null))))));
        CheckBox thousands = new CheckBox("Separate thousands");
        thousands.setSelected(number.thousands());
        thousands.setOnAction(event -> pick(new ColumnFormat.Numeric(
                numeric().decimals(),
                thousands.isSelected(),
                numeric().prefix(),
                numeric().suffix(),
                numeric().percent())));
        fields.add(thousands);
        return fields;
    }

    private List<Node> dateFields() {
        List<Optional<ColumnFormat>> choices = Stream.concat(
                        Stream.of(Optional.<ColumnFormat>empty()),
                        usual(type).stream().map(Optional::of))
                .toList();
        Picker<Optional<ColumnFormat>> picker = new Picker<>(
                        "Format", choices, each -> each.map(FormatFields::label).orElse("No format"))
                .showing(Optional.ofNullable(format))
                .onPick(picked -> pick(picked.orElse(null)));
        TextField pattern = typed(
                "Or a pattern, like d mmm yyyy",
                format instanceof ColumnFormat.Temporal date ? date.pattern() : "",
                text -> {
                    ColumnFormat typed = text.isEmpty() ? null : new ColumnFormat.Temporal(text);
                    if (typed != null && !typed.fits(type)) {
                        throw new Problem("A time of day has only hours, minutes and seconds.");
                    }
                    picker.showing(Optional.ofNullable(typed));
                    return typed;
                });
        return List.of(wide(picker), pattern);
    }

    private ColumnFormat.Numeric numeric() {
        return (ColumnFormat.Numeric) Objects.requireNonNull(format);
    }

    private ColumnFormat withUnit(String prefix, String suffix) {
        return new ColumnFormat.Numeric(numeric().decimals(), numeric().thousands(), prefix, suffix, false);
    }

    private TextField typed(String prompt, String text, Function<String, @Nullable ColumnFormat> reading) {
        TextField field = Controls.growing(new TextBox(text, prompt));
        field.textProperty().addListener((property, before, now) -> {
            try {
                format = reading.apply(now);
                remark.setText("");
                changed.accept(format, field.getId());
            } catch (Problem problem) {
                remark.setText(problem.getMessage());
            }
        });
        return field;
    }

    private void pick(@Nullable ColumnFormat picked) {
        Node focused = isFocusWithin() ? getScene().getFocusOwner() : null;
        format = picked;
        build();
        if (focused != null) {
            Optional.ofNullable(lookup("#" + focused.getId())).ifPresent(Node::requestFocus);
        }
        changed.accept(picked, null);
    }

    private static <T extends Region> T wide(T control) {
        control.setMaxWidth(Double.MAX_VALUE);
        return control;
    }
}
