using Minics.Tasks;

namespace System;

public class Progress<T> : IProgress<T>
{
    private readonly Action<T> _handler;

    public Progress() { }

    public Progress(Action<T> handler) => _handler = handler ?? throw new ArgumentNullException(nameof(handler));

    public event EventHandler<T> ProgressChanged;

    protected virtual void OnReport(T value) => Scheduler.Post(() =>
    {
        _handler?.Invoke(value);
        ProgressChanged?.Invoke(this, value);
    });

    void IProgress<T>.Report(T value) => OnReport(value);
}
