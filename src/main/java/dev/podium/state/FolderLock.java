package dev.podium.state;

import static java.util.Objects.requireNonNull;

import dev.podium.io.Failure;
import dev.podium.io.UsageException;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermissions;

/** Keeps a second process out of a local state folder. */
final class FolderLock {
  private FolderLock() {}

  /** Makes the folder if it is missing. The lock is held until the channel is closed. */
  static FileChannel take(Path path) {
    try {
      Files.createDirectories(requireNonNull(path.getParent()));
      if (!Files.isDirectory(path)) {
        // It holds users' records.
        Files.createDirectories(
            path,
            PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwx------")));
      }
      FileChannel channel =
          FileChannel.open(
              path.resolve("lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
      if (!tryLock(channel)) {
        channel.close();
        throw new UsageException("this job is already running: another process has " + path);
      }
      return channel;
    } catch (IOException e) {
      throw new UsageException("cannot keep state in " + path + ": " + Failure.reason(e), e);
    }
  }

  private static boolean tryLock(FileChannel channel) throws IOException {
    try {
      return channel.tryLock() != null;
    } catch (OverlappingFileLockException heldByThisProcess) {
      return false;
    }
  }
}
