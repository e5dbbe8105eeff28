package dev.podium.io.postgres;

import dev.podium.board.Board;
import dev.podium.io.Failure;
import dev.podium.io.Outage;
import dev.podium.io.UsageException;
import dev.podium.io.format.Selection;
import dev.podium.io.sink.BoardSink;
import dev.podium.io.sink.Destination;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A PostgreSQL table that holds the current rows of each board. */
public final class TableDestination implements Destination.Shared {
  private static final long serialVersionUID = 1;

  private final Database database;
  private final BoardTable table;

  private interface Work {
    void on(Connection connection) throws SQLException;
  }

  public TableDestination(Database database, String table) {
    this.database = database;
    this.table = new BoardTable(table);
  }

  @Override
  public String describe() {
    return "the table " + table + " in " + database;
  }

  @Override
  public void check(Use use, Consumer<String> notices) {
    beforeStart(table::prepare);
  }

  @Override
  public void startOver(Use use) {
    beforeStart(connection -> table.deleteAll(connection, use.job()));
  }

  @Override
  public BoardSink open(Use use, Consumer<String> notices) {
    return use.input().isLive()
        ? new Live(use, new Outage(database.toString(), notices))
        : new Whole(use);
  }

  private void beforeStart(Work work) {
    try (Connection connection = database.connect()) {
      work.on(connection);
      connection.commit();
    } catch (SQLException e) {
      throw new UsageException("cannot use " + describe() + ": " + Database.reason(e), e);
    }
  }

  /** Gathers boards, and writes them a list at a time. */
  private abstract class Sink implements BoardSink {
    private static final int MOST_ROWS_HELD = 20_000;

    final String job;
    final @Nullable Selection selection;
    private final List<Board> held = new ArrayList<>();
    private int rowsHeld;
    private @Nullable Connection connection;

    Sink(Use use) {
      job = use.job();
      selection = use.style().selection();
    }

    abstract void send(List<Board> boards);

    @Override
    public void write(Board board) {
      held.add(board);
      rowsHeld += 1 + board.entries().size();
      if (rowsHeld >= MOST_ROWS_HELD) {
        flush();
      }
    }

    @Override
    public void flush() {
      if (!held.isEmpty()) {
        send(held);
        held.clear();
        rowsHeld = 0;
      }
    }

    /** The server rolls back what a closed connection had not committed. */
    @Override
    public void close() {
      Connection open = connection;
      connection = null;
      try {
        if (open != null) {
          open.close();
        }
      } catch (SQLException e) {
        throw failure(e);
      }
    }

    Connection connection() throws SQLException {
      connection = connection == null ? database.connect() : connection;
      return connection;
    }

    Failure failure(SQLException cause) {
      return new Failure("cannot write to " + describe() + ": " + Database.reason(cause), cause);
    }
  }

  /**
   * A transaction for each flush. One that is repeated changes nothing, so it is simply tried
   * again.
   */
  private final class Live extends Sink {
    private final Outage outage;

    Live(Use use, Outage outage) {
      super(use);
      this.outage = outage;
    }

    @Override
    void send(List<Board> boards) {
      while (true) {
        try {
          table.write(connection(), job, selection, boards);
          connection().commit();
          outage.ended();
          return;
        } catch (SQLException e) {
          if (!Database.isPassing(e)) {
            throw failure(e);
          }
          close();
          outage.began(Database.reason(e));
          outage.pause();
        }
      }
    }
  }

  /** One transaction, in which the job's earlier rows give way to the new. */
  private final class Whole extends Sink {
    private final boolean revised;

    Whole(Use use) {
      super(use);
      revised = use.streaming();
      run(connection -> table.deleteAll(connection, job));
    }

    @Override
    void send(List<Board> boards) {
      if (revised) {
        run(connection -> table.write(connection, job, selection, boards));
      } else {
        run(connection -> table.add(connection, job, selection, boards));
      }
    }

    @Override
    public void commit() {
      flush();
      run(Connection::commit);
    }

    private void run(Work work) {
      try {
        work.on(connection());
      } catch (SQLException e) {
        throw failure(e);
      }
    }
  }
}
