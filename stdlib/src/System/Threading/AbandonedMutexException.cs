namespace System.Threading;

public class AbandonedMutexException : SystemException
{
    private const string Usual = "The wait completed due to an abandoned mutex.";

    public AbandonedMutexException() : this(Usual) { }

    public AbandonedMutexException(string message) : this(message, null) { }

    public AbandonedMutexException(string message, Exception inner) : this(message, inner, -1, null) { }

    public AbandonedMutexException(int location, WaitHandle handle) : this(Usual, location, handle) { }

    public AbandonedMutexException(string message, int location, WaitHandle handle) : this(message, null, location, handle) { }

    public AbandonedMutexException(string message, Exception inner, int location, WaitHandle handle)
        : base(message ?? Usual, inner)
    {
        HResult = unchecked((int)0x8013152D);
        MutexIndex = location;
        Mutex = handle as Mutex;
    }

    public Mutex Mutex { get; }

    public int MutexIndex { get; }
}
