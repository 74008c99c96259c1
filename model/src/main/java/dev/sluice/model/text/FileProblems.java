package dev.sluice.model.text;

import static java.util.Objects.requireNonNullElse;

import dev.sluice.model.BadInput;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.util.Locale;

/** Why a file could not be used. The JDK's own message is often just its path. */
public final class FileProblems {
  private FileProblems() {}

  public static String cause(IOException problem) {
    return switch (problem) {
      case NoSuchFileException _ -> "there is no such file or folder";
      case AccessDeniedException _ -> "permission is denied";
      case FileAlreadyExistsException taken ->
          taken.getFile() + " is a file, where a folder belongs";
      case FileSystemException other when other.getReason() != null ->
          other.getReason().toLowerCase(Locale.ROOT);
      default -> requireNonNullElse(problem.getMessage(), problem.getClass().getSimpleName());
    };
  }

  public static BadInput unreadable(Object file, IOException problem) {
    return new BadInput("%s cannot be read: %s.".formatted(file, cause(problem)), problem);
  }
}
