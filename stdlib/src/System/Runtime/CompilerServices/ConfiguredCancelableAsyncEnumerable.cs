using System.Collections.Generic;
using System.Threading;

namespace System.Runtime.CompilerServices;

public readonly struct ConfiguredCancelableAsyncEnumerable<T>
{
    private readonly IAsyncEnumerable<T> _source;
    private readonly CancellationToken _token;

    internal ConfiguredCancelableAsyncEnumerable(IAsyncEnumerable<T> source, CancellationToken token)
    {
        _source = source;
        _token = token;
    }

    public ConfiguredCancelableAsyncEnumerable<T> ConfigureAwait(bool continueOnCapturedContext) => this;

    public ConfiguredCancelableAsyncEnumerable<T> WithCancellation(CancellationToken cancellationToken) =>
        new ConfiguredCancelableAsyncEnumerable<T>(_source, cancellationToken);

    public Enumerator GetAsyncEnumerator() => new Enumerator(_source.GetAsyncEnumerator(_token));

    public readonly struct Enumerator
    {
        private readonly IAsyncEnumerator<T> _items;

        internal Enumerator(IAsyncEnumerator<T> items) => _items = items;

        public T Current => _items.Current;

        public ConfiguredValueTaskAwaitable<bool> MoveNextAsync() => _items.MoveNextAsync().ConfigureAwait(false);

        public ConfiguredValueTaskAwaitable DisposeAsync() => _items.DisposeAsync().ConfigureAwait(false);
    }
}
