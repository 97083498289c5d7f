namespace System;

public interface IAsyncResult
{
    object AsyncState { get; }

    bool IsCompleted { get; }
}
