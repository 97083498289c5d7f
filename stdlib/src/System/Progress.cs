using System.Threading;

namespace System;

public class Progress<T> : IProgress<T>
{
    private readonly SynchronizationContext _context = SynchronizationContext.Current ?? new SynchronizationContext();
    private readonly Action<T> _handler;

    public Progress() { }

    public Progress(Action<T> handler) => _handler = handler ?? throw new ArgumentNullException(nameof(handler));

    public event EventHandler<T> ProgressChanged;

    protected virtual void OnReport(T value)
    {
        if (_handler != null || ProgressChanged != null)
            _context.Post(Deliver, value);
    }

    void IProgress<T>.Report(T value) => OnReport(value);

    private void Deliver(object value)
    {
        _handler?.Invoke((T)value);
        ProgressChanged?.Invoke(this, (T)value);
    }
}
