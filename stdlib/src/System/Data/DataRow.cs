using System.Collections.Generic;

namespace System.Data;

public class DataRow
{
    private readonly Dictionary<DataColumn, object> _values = new Dictionary<DataColumn, object>();

    internal DataRow(DataTable table) => Table = table;

    public DataTable Table { get; }

    public object[] ItemArray
    {
        get => Table.Columns._items.ConvertAll(column => this[(DataColumn)column]).ToArray();
        set
        {
            if (value.Length > Table.Columns.Count)
                throw new ArgumentException("Input array is longer than the number of columns in this table.");
            for (int i = 0; i < value.Length; i++)
                this[i] = value[i];
        }
    }

    public object this[DataColumn column]
    {
        get => _values.GetValueOrDefault(column, DBNull.Value);
        set => _values[column] = column.Stored(value);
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

    private DataColumn Named(string name) =>
        Table.Columns[name] ?? throw new ArgumentException($"Column '{name}' does not belong to table {Table.TableName}.");
}
