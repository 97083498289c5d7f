using Minics.Tasks;

namespace System.Threading;

/// <remarks>The action after a phase runs under the gate, so nobody leaves or joins until it has returned.</remarks>
public class Barrier : IDisposable
{
    private const int MostParticipants = short.MaxValue;

    private readonly object _gate = new();
    private readonly Action<Barrier> _postPhase;
    private readonly ExecutionContext _context = Flow.Capture();
    private Phase _phase = new();
    private long _phaseNumber;
    private volatile int _participants;
    private volatile int _arrived;
    private volatile bool _isDisposed;

    public Barrier(int participantCount) : this(participantCount, null) { }

    public Barrier(int participantCount, Action<Barrier> postPhaseAction)
    {
        ArgumentOutOfRangeException.ThrowIfNegative(participantCount, nameof(participantCount));
        ArgumentOutOfRangeException.ThrowIfGreaterThan(participantCount, MostParticipants, nameof(participantCount));
        _participants = participantCount;
        _postPhase = postPhaseAction;
    }

    public long CurrentPhaseNumber => Volatile.Read(ref _phaseNumber);

    public int ParticipantCount => _participants;

    public int ParticipantsRemaining => _participants - _arrived;

    public long AddParticipant() => _participants < MostParticipants
        ? AddParticipants(1)
        : throw new InvalidOperationException(
            "Adding participantCount participants would result in the number of participants exceeding the maximum "
            + "number allowed.");

    public long AddParticipants(int participantCount)
    {
        CheckUsable();
        ArgumentOutOfRangeException.ThrowIfNegativeOrZero(participantCount, nameof(participantCount));
        lock (_gate)
        {
            ArgumentOutOfRangeException.ThrowIfGreaterThan(participantCount, MostParticipants - _participants);
            _participants += participantCount;
            return _phaseNumber;
        }
    }

    public void RemoveParticipant() => RemoveParticipants(1);

    public void RemoveParticipants(int participantCount)
    {
        CheckUsable();
        ArgumentOutOfRangeException.ThrowIfNegativeOrZero(participantCount, nameof(participantCount));
        lock (_gate)
        {
            ArgumentOutOfRangeException.ThrowIfGreaterThan(participantCount, _participants, nameof(participantCount));
            if (participantCount > ParticipantsRemaining)
                throw new InvalidOperationException(
                    "The participantCount argument is greater than the number of participants that haven't yet "
                    + "arrived at the barrier in this phase.");
            _participants -= participantCount;
            if (_arrived > 0 && ParticipantsRemaining == 0)
                EndPhase();
        }
    }

    public void SignalAndWait() => SignalAndWait(Timeout.Infinite, default);

    public void SignalAndWait(CancellationToken cancellationToken) =>
        SignalAndWait(Timeout.Infinite, cancellationToken);

    public bool SignalAndWait(int millisecondsTimeout) => SignalAndWait(millisecondsTimeout, default);

    public bool SignalAndWait(TimeSpan timeout) => SignalAndWait(timeout, default);

    public bool SignalAndWait(TimeSpan timeout, CancellationToken cancellationToken) =>
        SignalAndWait(Waits.Milliseconds(timeout, nameof(timeout)), cancellationToken);

    public bool SignalAndWait(int millisecondsTimeout, CancellationToken cancellationToken)
    {
        CheckUsable();
        cancellationToken.ThrowIfCancellationRequested();
        ArgumentOutOfRangeException.ThrowIfLessThan(millisecondsTimeout, Timeout.Infinite, nameof(millisecondsTimeout));
        Phase phase = Arrive();
        for (int spins = 0; !phase.HasEnded;)
        {
            if (!Waits.Spin(ref spins) && !Block(phase, Waits.Deadline(millisecondsTimeout), cancellationToken))
                return false;
        }
        phase.ThrowIfFailed();
        return true;
    }

    public void Dispose()
    {
        RefuseInAction();
        Dispose(true);
        GC.SuppressFinalize(this);
    }

    protected virtual void Dispose(bool disposing) => _isDisposed = true;

    private Phase Arrive()
    {
        lock (_gate)
        {
            if (ParticipantsRemaining == 0)
                throw new InvalidOperationException(
                    _participants == 0
                        ? "The barrier has no registered participants."
                        : "The number of threads using the barrier exceeded the total number of registered "
                            + "participants.");
            Phase phase = _phase;
            if (++_arrived == _participants)
                EndPhase();
            return phase;
        }
    }

    private bool Block(Phase phase, long deadline, CancellationToken token)
    {
        lock (_gate)
        {
            try
            {
                while (!phase.HasEnded && Waits.Sleep(_gate, deadline, token)) { }
                return phase.HasEnded;
            }
            finally
            {
                if (!phase.HasEnded)
                    _arrived--;
            }
        }
    }

    private void EndPhase()
    {
        Phase phase = _phase;
        _arrived = 0;
        try
        {
            if (_postPhase != null)
                Flow.Run(_context, _postPhase, this);
        }
        catch (Exception failure)
        {
            phase.Failure = failure;
        }
        _phase = new Phase();
        Volatile.Write(ref _phaseNumber, _phaseNumber + 1);
        phase.HasEnded = true;
        Monitor.PulseAll(_gate);
        phase.ThrowIfFailed();
    }

    private void CheckUsable()
    {
        ObjectDisposedException.ThrowIf(_isDisposed, this);
        RefuseInAction();
    }

    private void RefuseInAction()
    {
        if (_postPhase != null && Monitor.IsEntered(_gate))
            throw new InvalidOperationException("This method may not be called from within the postPhaseAction.");
    }

    private sealed class Phase
    {
        public volatile bool HasEnded;
        public Exception Failure;

        public void ThrowIfFailed()
        {
            if (Failure != null)
                throw new BarrierPostPhaseException(Failure);
        }
    }
}
