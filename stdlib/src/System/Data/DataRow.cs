using System.Collections.Generic;

namespace System.Data;

public class DataRow
{
    internal bool _isAdded;

    private readonly Dictionary<DataColumn, object> _values = new Dictionary<DataColumn, object>();

    internal DataRow(DataTable table) => Table = table;

    public DataTable Table { get; }

    public object[] ItemArray
    {
        get => Table.Columns._items.ConvertAll(column => this[(DataColumn)column]).ToArray();
        set
        {
            ArgumentNullException.ThrowIfNull(value, nameof(ItemArray));
            if (value.Length > Table.Columns.Count)
                throw new ArgumentException("Input array is longer than the number of columns in this table.");
            for (int i = 0; i < value.Length; i++)
                this[i] = value[i] ?? this[i];
        }
    }

    public object this[DataColumn column]
    {
        get => _values.GetValueOrDefault(Own(column), DBNull.Value);
        set => _values[Own(column)] = column.Stored(value);
    }

    public object this[int columnIndex]
    {
        get => this[Table.Columns[columnIndex]];
        set => this[Table.Columns[columnIndex]] = value;
    }

    public object this[string columnName]
    {
        get => this[Named(columnName)];
        set => this[Named(columnName)] = value;
    }

    public bool IsNull(string columnName) => this[columnName] is DBNull;

    private DataColumn Named(string name) => Table.Columns[name] ?? throw Stranger(name);

    private DataColumn Own(DataColumn column)
    {
        ArgumentNullException.ThrowIfNull(column, nameof(column));
        return Table.Columns._items.Contains(column) ? column : throw Stranger(column.ColumnName);
    }

    private Exception Stranger(string name) =>
        new ArgumentException($"Column '{name}' does not belong to table {Table.TableName}.");
}
