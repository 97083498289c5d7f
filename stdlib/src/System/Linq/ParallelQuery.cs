using System.Collections;
using System.Threading;

namespace System.Linq;

public class ParallelQuery : IEnumerable
{
    internal readonly CancellationToken _token;

    internal ParallelQuery(CancellationToken token) => _token = token;

    IEnumerator IEnumerable.GetEnumerator() => GetUntypedEnumerator();

    internal virtual IEnumerator GetUntypedEnumerator() => throw new NotSupportedException();

    /// <summary>Runs a part of the query. Only the query's own cancellation comes out as it was thrown.</summary>
    internal T Run<T>(Func<T> work)
    {
        try
        {
            return work();
        }
        catch (Exception failure) when (!IsOwnCancellation(failure))
        {
            throw new AggregateException(failure).Flatten();
        }
    }

    private bool IsOwnCancellation(Exception failure) =>
        failure is OperationCanceledException canceled
        && canceled.CancellationToken == _token
        && _token.IsCancellationRequested;
}
