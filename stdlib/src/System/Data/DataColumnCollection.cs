using Minics;

namespace System.Data;

public sealed class DataColumnCollection : InternalDataCollectionBase
{
    internal DataColumnCollection() { }

    public DataColumn this[int index] =>
        (uint)index < (uint)Count
            ? (DataColumn)_items[index]
            : throw new IndexOutOfRangeException($"Cannot find column {index}.");

    public DataColumn this[string name] =>
        IndexOf(name ?? throw new ArgumentNullException(nameof(name))) is >= 0 and var index ? this[index] : null;

    public DataColumn Add(string columnName) => Add(columnName, typeof(string));

    public DataColumn Add(string columnName, Type type)
    {
        var column = new DataColumn(columnName, type);
        Add(column);
        return column;
    }

    public void Add(DataColumn column)
    {
        ArgumentNullException.ThrowIfNull(column, nameof(column));
        for (int number = 1; column.ColumnName == ""; number++)
            column.ColumnName = Contains("Column" + number) ? "" : "Column" + number;
        if (column.Ordinal >= 0 || Contains(column.ColumnName))
            throw Errors.Unsupported("adding a column twice, or two whose names differ only in case");
        column.Ordinal = Count;
        _items.Add(column);
    }

    public bool Contains(string name) => IndexOf(name ?? throw new ArgumentNullException("key")) >= 0;

    public int IndexOf(string columnName) =>
        _items.FindIndex(column => string.Equals(column.ToString(), columnName, StringComparison.OrdinalIgnoreCase));
}
