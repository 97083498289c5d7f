using Minics.Tasks;

namespace System.Threading;

public class Barrier : IDisposable
{
    private readonly Action<Barrier> _postPhase;
    private Phase _phase = new Phase();
    private int _arrived;
    private bool _isDisposed;

    public Barrier(int participantCount) : this(participantCount, null) { }

    public Barrier(int participantCount, Action<Barrier> postPhaseAction)
    {
        ArgumentOutOfRangeException.ThrowIfNegative(participantCount, nameof(participantCount));
        (ParticipantCount, _postPhase) = (participantCount, postPhaseAction);
    }

    public long CurrentPhaseNumber { get; private set; }
    public int ParticipantCount { get; private set; }
    public int ParticipantsRemaining => ParticipantCount - _arrived;

    public long AddParticipant() => AddParticipants(1);

    public long AddParticipants(int participantCount)
    {
        CheckUsable();
        ArgumentOutOfRangeException.ThrowIfNegativeOrZero(participantCount, nameof(participantCount));
        ParticipantCount += participantCount;
        return CurrentPhaseNumber;
    }

    public void RemoveParticipant() => RemoveParticipants(1);

    public void RemoveParticipants(int participantCount)
    {
        CheckUsable();
        ArgumentOutOfRangeException.ThrowIfNegativeOrZero(participantCount, nameof(participantCount));
        ArgumentOutOfRangeException.ThrowIfGreaterThan(participantCount, ParticipantsRemaining, nameof(participantCount));
        ParticipantCount -= participantCount;
        if (_arrived > 0 && ParticipantsRemaining == 0)
            EndPhase();
    }

    public void SignalAndWait() => SignalAndWait(Timeout.Infinite, default);

    public void SignalAndWait(CancellationToken cancellationToken) => SignalAndWait(Timeout.Infinite, cancellationToken);

    public bool SignalAndWait(int millisecondsTimeout) => SignalAndWait(millisecondsTimeout, default);

    public bool SignalAndWait(TimeSpan timeout) => SignalAndWait(timeout, default);

    public bool SignalAndWait(TimeSpan timeout, CancellationToken cancellationToken) =>
        SignalAndWait(Scheduler.Milliseconds(timeout, nameof(timeout)), cancellationToken);

    public bool SignalAndWait(int millisecondsTimeout, CancellationToken cancellationToken)
    {
        CheckUsable();
        cancellationToken.ThrowIfCancellationRequested();
        if (ParticipantsRemaining == 0)
            throw new InvalidOperationException(
                ParticipantCount == 0
                    ? "The barrier has no registered participants."
                    : "The number of threads using the barrier exceeded the total number of registered participants.");
        Phase phase = _phase;
        if (++_arrived == ParticipantCount)
            EndPhase();
        try
        {
            Scheduler.WaitUntil(() => phase.HasEnded, millisecondsTimeout, cancellationToken);
        }
        finally
        {
            if (!phase.HasEnded)
                _arrived--;
        }
        return phase.Failure == null ? phase.HasEnded : throw new BarrierPostPhaseException(phase.Failure);
    }

    public void Dispose() => _isDisposed = true;

    private void CheckUsable() => ObjectDisposedException.ThrowIf(_isDisposed, this);

    private void EndPhase()
    {
        try
        {
            _postPhase?.Invoke(this);
        }
        catch (Exception failure)
        {
            _phase.Failure = failure;
        }
        _phase.HasEnded = true;
        (_phase, _arrived) = (new Phase(), 0);
        CurrentPhaseNumber++;
    }

    private sealed class Phase
    {
        public bool HasEnded;
        public Exception Failure;
    }
}
