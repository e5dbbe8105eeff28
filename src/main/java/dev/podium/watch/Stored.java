package dev.podium.watch;

import dev.podium.board.Board;
import dev.podium.board.BoardCoder;
import dev.podium.board.BoardId;
import dev.podium.board.Timing;
import dev.podium.rank.Entry;
import dev.podium.wire.WireReader;
import dev.podium.wire.WireWriter;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** The kept revisions of one board. They are held as bytes, in a fifth of the room of objects. */
final class Stored {
  private static final int MOST_REVISIONS = 12;

  /** This object and its places in the history's indexes, roughly. */
  private static final long OVERHEAD_BYTES = 240;

  private static final byte[] NONE = {};

  final BoardId id;

  /** The lowest is dropped first. */
  final long age;

  private byte[] revisions = NONE;
  private boolean early;

  Stored(BoardId id, long age) {
    this.id = id;
    this.age = age;
  }

  /** Revisions may come twice, or out of order. The first stays when there are too many. */
  void add(Board board) {
    List<Entry> entries = board.entries();
    List<Entry> best = entries.subList(0, Math.min(entries.size(), History.MOST_ENTRIES));
    List<Revision> all = new ArrayList<>(revisions());
    all.removeIf(known -> known.board().revision() == board.revision());
    all.add(new Revision(new Board(id, board.timing(), board.revision(), best), entries.size()));
    all.sort(Comparator.comparingLong(revision -> revision.board().revision()));
    if (all.size() > MOST_REVISIONS) {
      all.remove(all.get(0).board().timing() == Timing.EARLY ? 0 : 1);
    }
    early = all.get(all.size() - 1).board().timing() == Timing.EARLY;
    WireWriter out = new WireWriter();
    out.writeAll(all, Stored::write);
    revisions = out.toBytes();
  }

  boolean isEarly() {
    return early;
  }

  long bytes() {
    return OVERHEAD_BYTES + revisions.length;
  }

  Step step() {
    return new Step(id.window(), revisions());
  }

  private List<Revision> revisions() {
    return revisions.length == 0 ? List.of() : new WireReader(revisions).readAll(Stored::read);
  }

  private static void write(Revision revision, WireWriter out) {
    BoardCoder.INSTANCE.write(revision.board(), out);
    out.writeLong(revision.size());
  }

  private static Revision read(WireReader in) {
    return new Revision(BoardCoder.INSTANCE.read(in), in.readInt());
  }
}
