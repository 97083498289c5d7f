using System.ComponentModel;
using Minics;

namespace System.Data;

/// <summary>Rows of typed columns, with no keys, constraints or expressions.</summary>
public class DataTable : MarshalByValueComponent, ISerializableOnDotNet
{
    private string _name;

    public DataTable() : this("") { }

    public DataTable(string tableName) => (_name, Rows) = (tableName, new DataRowCollection(this));

    public string TableName
    {
        get => _name ?? "";
        set
        {
            if (string.Compare(TableName, value ?? "", StringComparison.CurrentCulture) != 0)
                _name = value;
        }
    }

    public DataColumnCollection Columns { get; } = new DataColumnCollection();
    public DataRowCollection Rows { get; }

    public DataRow NewRow() => new DataRow(this);

    public void Clear() => Rows.Clear();

    public override string ToString() => TableName;
}
