package wigeon.engine.compare;

import wigeon.engine.project.Project;

/** One thing to time: some steps on some data. */
public record Contender(String label, Project project) {}
