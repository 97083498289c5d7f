using System.Collections.Generic;
using System.Threading;

namespace System.Runtime.CompilerServices;

public readonly struct ConfiguredCancelableAsyncEnumerable<T>
{
    private readonly IAsyncEnumerable<T> _source;
    private readonly CancellationToken _token;
    private readonly bool _keepsPlace;

    internal ConfiguredCancelableAsyncEnumerable(IAsyncEnumerable<T> source, bool keepsPlace, CancellationToken token)
    {
        _source = source;
        _keepsPlace = keepsPlace;
        _token = token;
    }

    public ConfiguredCancelableAsyncEnumerable<T> ConfigureAwait(bool continueOnCapturedContext) =>
        new(_source, continueOnCapturedContext, _token);

    public ConfiguredCancelableAsyncEnumerable<T> WithCancellation(CancellationToken cancellationToken) =>
        new(_source, _keepsPlace, cancellationToken);

    public Enumerator GetAsyncEnumerator() => new Enumerator(_source.GetAsyncEnumerator(_token), _keepsPlace);

    public readonly struct Enumerator
    {
        private readonly IAsyncEnumerator<T> _items;
        private readonly bool _keepsPlace;

        internal Enumerator(IAsyncEnumerator<T> items, bool keepsPlace)
        {
            _items = items;
            _keepsPlace = keepsPlace;
        }

        public T Current => _items.Current;

        public ConfiguredValueTaskAwaitable<bool> MoveNextAsync() => _items.MoveNextAsync().ConfigureAwait(_keepsPlace);

        public ConfiguredValueTaskAwaitable DisposeAsync() => _items.DisposeAsync().ConfigureAwait(_keepsPlace);
    }
}
