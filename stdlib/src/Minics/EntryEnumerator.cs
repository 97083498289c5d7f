using System.Collections;
using System.Collections.Generic;

namespace Minics;

internal class EntryEnumerator<TKey, TValue> : IDictionaryEnumerator
{
    private readonly IEnumerator<KeyValuePair<TKey, TValue>> _pairs;

    public EntryEnumerator(IEnumerator<KeyValuePair<TKey, TValue>> pairs) => _pairs = pairs;

    public object Key => _pairs.Current.Key;

    public object Value => _pairs.Current.Value;

    public DictionaryEntry Entry => new DictionaryEntry(Key, Value);

    public object Current => Entry;

    public bool MoveNext() => _pairs.MoveNext();

    public void Reset() => _pairs.Reset();
}
