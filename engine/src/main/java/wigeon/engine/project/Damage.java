package wigeon.engine.project;

import com.fasterxml.jackson.core.JsonParseException;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.exc.InvalidFormatException;
import com.fasterxml.jackson.databind.exc.InvalidTypeIdException;
import com.fasterxml.jackson.databind.exc.MismatchedInputException;
import com.fasterxml.jackson.databind.exc.UnrecognizedPropertyException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import wigeon.engine.problem.Problem;
import wigeon.engine.words.Words;

/** Says where a project file is wrong and how, for someone who has edited it by hand. */
final class Damage {
    private Damage() {}

    /** {@code depth} is how many levels of the place a migration has added, which the file itself lacks. */
    static Problem explain(Path file, JsonProcessingException failure, int depth) {
        return new Problem(
                "The project " + file.getFileName() + " is damaged" + place(failure, depth) + ": " + reason(failure)
                        + ". The file has not been changed.",
                failure);
    }

    private static String place(JsonProcessingException failure, int depth) {
        if (failure instanceof JsonMappingException mapping
                && !mapping.getPath().isEmpty()) {
            return mapping.getPath().stream()
                    .skip(mapping.getPath().size() > depth ? depth : 0)
                    .map(part ->
                            part.getFieldName() == null ? String.valueOf(part.getIndex() + 1) : part.getFieldName())
                    .collect(Collectors.joining(" › ", " at ", ""));
        }
        boolean located = failure.getLocation() != null && failure.getLocation().getLineNr() > 0;
        return located ? " at line " + failure.getLocation().getLineNr() : "";
    }

    private static String reason(JsonProcessingException failure) {
        if (failure instanceof UnrecognizedPropertyException unknown && unknown.getKnownPropertyIds() != null) {
            return "the field "
                    + notOneOf(
                            unknown.getPropertyName(),
                            unknown.getKnownPropertyIds().stream()
                                    .map(String::valueOf)
                                    .sorted());
        }
        if (failure instanceof InvalidTypeIdException kind) {
            return kind.getTypeId() == null
                    ? "it does not say which kind it is"
                    : Words.quoted(kind.getTypeId()) + " is no kind that Wigeon knows";
        }
        if (failure instanceof InvalidFormatException wrong
                && wrong.getTargetType().isEnum()) {
            return notOneOf(
                    String.valueOf(wrong.getValue()),
                    Stream.of(wrong.getTargetType().getEnumConstants())
                            .map(choice -> choice.toString().toLowerCase(Locale.ROOT)));
        }
        if (failure instanceof MismatchedInputException wrong
                && wrong.getTargetType() != null
                && List.class.isAssignableFrom(wrong.getTargetType())) {
            return "a list in [ ] is needed";
        }
        // The records' constructors give requireNonNull the field's name.
        if (failure.getCause() instanceof NullPointerException absent
                && String.valueOf(absent.getMessage()).matches("(?!null)\\w+")) {
            return Words.quoted(String.valueOf(absent.getMessage())) + " is missing";
        }
        return failure instanceof JsonParseException
                ? "it is not valid JSON"
                : "a value is missing or is not allowed there";
    }

    private static String notOneOf(String given, Stream<String> choices) {
        return Words.quoted(given) + " is not one of " + Words.list(choices.toList());
    }
}
