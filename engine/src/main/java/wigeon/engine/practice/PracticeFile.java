package wigeon.engine.practice;

/**
 * One file of a practice dataset.
 *
 * @param place its path within the dataset's folder; empty if the dataset is this one file
 * @param options COPY's options
 */
record PracticeFile(String place, String select, String options, long expectedBytes) {}
