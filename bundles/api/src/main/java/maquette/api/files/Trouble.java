package maquette.api.files;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import maquette.api.Failure;

/** Puts the file system's exceptions, which often hold only a path, into words. */
public final class Trouble {
    private Trouble() {}

    /** The failure of a file that cannot be {@code done}: read, or written. */
    public static Failure with(Object file, String done, IOException problem) {
        String cause = switch (problem) {
            case NoSuchFileException _ -> "no such file or folder";
            case AccessDeniedException _ -> "permission denied";
            case FileAlreadyExistsException e -> e.getFile() + " is a file, where a folder is needed";
            case FileSystemException e when e.getReason() != null -> e.getReason();
            default -> String.valueOf(problem.getMessage());
        };
        return new Failure(file + ": cannot be " + done + ": " + cause, problem);
    }
}
