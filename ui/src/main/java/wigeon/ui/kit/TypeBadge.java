package wigeon.ui.kit;

import javafx.scene.control.Label;
import wigeon.engine.schema.ColumnType;

/** The small sign for a column's type. */
public final class TypeBadge extends Label {

    public TypeBadge(ColumnType type) {
        super(sign(type));
        getStyleClass().add("type-badge");
        setMinWidth(USE_PREF_SIZE);
        setAccessibleText(type.label());
    }

    public static String sign(ColumnType type) {
        return switch (type) {
            case TEXT -> "Abc";
            case WHOLE_NUMBER -> "123";
            case DECIMAL_NUMBER -> "1.5";
            case YES_NO -> "Y/N";
            case DATE, DATE_AND_TIME -> "Date";
            case TIME -> "Time";
            case OTHER -> "{ }";
        };
    }
}
