namespace System.Data;

public sealed class DataRowCollection : InternalDataCollectionBase
{
    private readonly DataTable _table;

    internal DataRowCollection(DataTable table) => _table = table;

    public DataRow this[int index] =>
        (uint)index < (uint)Count
            ? (DataRow)_items[index]
            : throw new IndexOutOfRangeException($"There is no row at position {index}.");

    public void Add(DataRow row) =>
        _items.Add(row.Table == _table ? row : throw new ArgumentException("This row already belongs to another table."));

    public DataRow Add(params object[] values)
    {
        var row = new DataRow(_table) { ItemArray = values };
        Add(row);
        return row;
    }

    public void Remove(DataRow row) => _items.Remove(row);

    public void RemoveAt(int index) => Remove(this[index]);

    public void Clear() => _items.Clear();
}
