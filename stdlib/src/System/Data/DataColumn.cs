using System.ComponentModel;

namespace System.Data;

public class DataColumn(string columnName, Type dataType) : MarshalByValueComponent
{
    public DataColumn(string columnName) : this(columnName, typeof(string)) { }

    public string ColumnName { get; set; } = columnName;
    public Type DataType => dataType;
    public int Ordinal { get; internal set; } = -1;

    public override string ToString() => ColumnName;

    /// <summary>The value as the column stores it.</summary>
    internal object Stored(object value)
    {
        try
        {
            return value is null or DBNull ? DBNull.Value
                : dataType.IsInstanceOfType(value) ? value
                : dataType == typeof(string) ? value.ToString()
                : Convert.ChangeType(value, dataType);
        }
        catch (Exception cause)
        {
            throw new ArgumentException(
                $"{cause.Message}Couldn't store <{value}> in {ColumnName} Column.  Expected type is {dataType.Name}.", cause);
        }
    }
}
