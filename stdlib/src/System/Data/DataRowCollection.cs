using Minics;

namespace System.Data;

public sealed class DataRowCollection : InternalDataCollectionBase
{
    private readonly DataTable _table;

    internal DataRowCollection(DataTable table) => _table = table;

    public DataRow this[int index] =>
        (uint)index < (uint)Count
            ? (DataRow)_items[index]
            : throw new IndexOutOfRangeException($"There is no row at position {index}.");

    public void Add(DataRow row)
    {
        ArgumentNullException.ThrowIfNull(row, nameof(row));
        if (row.Table != _table || row._isAdded)
            throw new ArgumentException(
                $"This row already belongs to {(row.Table == _table ? "this" : "another")} table.");
        row._isAdded = true;
        _items.Add(row);
    }

    public DataRow Add(params object[] values)
    {
        var row = new DataRow(_table) { ItemArray = values };
        Add(row);
        return row;
    }

    public void Remove(DataRow row)
    {
        if (!_items.Remove(row))
            throw new IndexOutOfRangeException("The given DataRow is not in the current DataRowCollection.");
        row._isAdded = false;
    }

    public override void CopyTo(Array ar, int index) =>
        Copying.ToAnyArray<object>(this, ar, index,
            CopyChecks.PastEndLacksRoom | CopyChecks.TypeIsCast | CopyChecks.AnyRank);

    public void RemoveAt(int index) => Remove(this[index]);

    public void Clear()
    {
        _items.ForEach(row => ((DataRow)row)._isAdded = false);
        _items.Clear();
    }
}
