package maquette.felix;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import maquette.api.command.Subcommand;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleContext;
import org.osgi.framework.Constants;
import org.osgi.framework.InvalidSyntaxException;
import org.osgi.service.component.runtime.ServiceComponentRuntime;
import org.osgi.service.component.runtime.dto.ComponentConfigurationDTO;
import org.osgi.test.common.annotation.InjectBundleContext;
import org.osgi.test.common.annotation.InjectService;
import org.osgi.test.junit5.context.BundleContextExtension;
import org.osgi.test.junit5.service.ServiceExtension;

/** The product's bundles and services, as Felix sees them. */
@ExtendWith({BundleContextExtension.class, ServiceExtension.class})
class WiringTest {
    @InjectBundleContext
    BundleContext context;

    @InjectService
    ServiceComponentRuntime runtime;

    @Test
    void everyBundleIsActive() {
        assertThat(product()).isNotEmpty().allMatch(bundle -> bundle.getState() == Bundle.ACTIVE);
    }

    @Test
    void everyComponentHasWhatItNeedsAndWaitsToBeUsed() {
        // A factory has no configuration until it is used, and its users are satisfied only if it is.
        var components = runtime.getComponentDescriptionDTOs().stream().filter(component -> component.factory == null);
        assertThat(components).isNotEmpty().allSatisfy(component -> {
            assertThat(component.immediate)
                    .as("%s slows every start", component.name)
                    .isFalse();
            assertThat(runtime.getComponentConfigurationDTOs(component))
                    .as(component.name)
                    .singleElement()
                    .extracting(configuration -> configuration.state)
                    .isIn(ComponentConfigurationDTO.SATISFIED, ComponentConfigurationDTO.ACTIVE);
        });
    }

    @Test
    void onlyLibrariesExportPackages() {
        assertThat(product())
                .filteredOn(bundle -> bundle.getHeaders().get(Constants.EXPORT_PACKAGE) != null)
                .extracting(Bundle::getSymbolicName)
                .isSubsetOf("maquette.api", "maquette.lwjgl", "maquette.mesh", "maquette.states", "maquette.widgets");
    }

    @Test
    void everySubcommandActivates() throws InvalidSyntaxException {
        assertThat(context.getServiceReferences(Subcommand.class, null))
                .allMatch(reference -> context.getService(reference) != null)
                .extracting(reference -> reference.getProperty(Subcommand.NAME))
                .contains("bench", "convert", "deform", "edit", "info", "render");
    }

    private List<Bundle> product() {
        return Arrays.stream(context.getBundles())
                .filter(bundle -> bundle.getSymbolicName().startsWith("maquette."))
                .toList();
    }
}
