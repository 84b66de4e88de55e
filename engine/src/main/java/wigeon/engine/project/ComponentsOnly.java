package wigeon.engine.project;

import com.fasterxml.jackson.databind.BeanDescription;
import com.fasterxml.jackson.databind.SerializationConfig;
import com.fasterxml.jackson.databind.ser.BeanPropertyWriter;
import com.fasterxml.jackson.databind.ser.BeanSerializerModifier;
import java.lang.reflect.RecordComponent;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** Stores a record's components and nothing else, where Jackson would also store a method such as {@code isEmpty()}. */
final class ComponentsOnly extends BeanSerializerModifier {

    @Override
    public List<BeanPropertyWriter> changeProperties(
            SerializationConfig config, BeanDescription type, List<BeanPropertyWriter> properties) {
        RecordComponent[] components = type.getBeanClass().getRecordComponents();
        if (components != null) {
            Set<String> names =
                    Arrays.stream(components).map(RecordComponent::getName).collect(Collectors.toSet());
            properties.removeIf(property -> !names.contains(property.getMember().getName()));
        }
        return properties;
    }
}
