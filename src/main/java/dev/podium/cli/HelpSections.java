package dev.podium.cli;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;

import java.lang.reflect.Field;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import picocli.CommandLine.Help;
import picocli.CommandLine.Model.OptionSpec;

/**
 * Lists a command's options under headings. Picocli's own argument groups would do that too, but an
 * option that is given twice resets all the others of its group.
 */
final class HelpSections {
  private record Section(Class<?> options, String heading) {}

  private static final List<Section> SECTIONS =
      List.of(
          new Section(BoardOptions.class, "%nBoards:%n"),
          new Section(TimeOptions.class, "%nTime in a stream:%n"),
          new Section(ReadOptions.class, "%nReading:%n"),
          new Section(OutputOptions.class, "%nResults:%n"),
          new Section(RunOptions.class, "%nRunning:%n"));

  private HelpSections() {}

  static String render(Help help) {
    Map<String, List<OptionSpec>> options =
        help.commandSpec().options().stream()
            .filter(option -> !option.hidden())
            .collect(groupingBy(HelpSections::heading));
    return Stream.concat(Stream.of(""), SECTIONS.stream().map(Section::heading))
        .filter(options::containsKey)
        .map(each -> help.createHeading(each) + help.optionListExcludingGroups(options.get(each)))
        .collect(joining());
  }

  private static String heading(OptionSpec option) {
    Class<?> owner = option.userObject() instanceof Field field ? field.getDeclaringClass() : null;
    return SECTIONS.stream()
        .filter(section -> section.options().equals(owner))
        .map(Section::heading)
        .findFirst()
        .orElse("");
  }
}
