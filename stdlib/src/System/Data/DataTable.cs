using System.ComponentModel;

namespace System.Data;

/// <summary>Rows of typed columns, with no keys, constraints or expressions.</summary>
public class DataTable : MarshalByValueComponent
{
    public DataTable() : this("") { }

    public DataTable(string tableName) => (TableName, Rows) = (tableName, new DataRowCollection(this));

    public string TableName
    {
        get => field ?? "";
        set;
    }

    public DataColumnCollection Columns { get; } = new DataColumnCollection();
    public DataRowCollection Rows { get; }

    public DataRow NewRow() => new DataRow(this);

    public void Clear() => Rows.Clear();

    public override string ToString() => TableName;
}
