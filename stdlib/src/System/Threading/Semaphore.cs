namespace System.Threading;

public sealed class Semaphore(int initialCount, int maximumCount) : WaitHandle
{
    private readonly SemaphoreSlim _count = new SemaphoreSlim(initialCount, maximumCount);

    private protected override bool IsSignaled => _count.CurrentCount > 0;

    public int Release() => _count.Release();

    public int Release(int releaseCount) => _count.Release(releaseCount);

    private protected override void Acquire() => _count.Wait();
}
