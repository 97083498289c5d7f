namespace System.Collections.Specialized;

public class StringEnumerator
{
    private readonly IEnumerator _items;

    internal StringEnumerator(IEnumerator items) => _items = items;

    public string Current => (string)_items.Current;

    public bool MoveNext() => _items.MoveNext();

    public void Reset() => _items.Reset();
}
