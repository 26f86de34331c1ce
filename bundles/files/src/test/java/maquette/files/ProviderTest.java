package maquette.files;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashSet;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.osgi.framework.ServiceReference;
import org.osgi.service.component.ComponentServiceObjects;

class ProviderTest {
    private final Set<String> held = new HashSet<>();

    @Test
    void overlappingUsesReturnTheServiceOnceAfterTheLast() {
        var provider = new Provider<>(new ComponentServiceObjects<String>() {
            @Override
            public String getService() {
                held.add("format");
                return "format";
            }

            @Override
            public void ungetService(String service) {
                assertThat(held.remove(service)).isTrue();
            }

            @Override
            public ServiceReference<String> getServiceReference() {
                throw new UnsupportedOperationException();
            }
        });
        String first = provider.take();
        String second = provider.take();
        provider.giveBack(first);
        assertThat(held).isNotEmpty();
        provider.giveBack(second);
        assertThat(held).isEmpty();
    }
}
