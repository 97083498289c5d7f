namespace Minics.Tasks;

/// <summary>One of the library's awaiters, which can resume an async method with no delegate.</summary>
internal interface IResumingAwaiter
{
    void Resume(IResumable resumable);
}
