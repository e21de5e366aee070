// The instruction decoder.
//
// An instruction holds one issue and one write, which belong to different operations. The header of
// fap_rom explains each field.
//
// While swap_i is high, the first SWAP_WORDS addresses change places in pairs. That negates a point, or
// exchanges the ladder's two points, without moving a word.
//
// A table of ENTRIES points has those pairs first, and then the third word of each point. The microcode names the
// words of point 0, and entry_i says which point is meant.
//
// Latency: the RAM is driven at once, and a unit starts one cycle later, when its operands arrive.

`default_nettype none

module fap_decoder #(
  parameter integer MULTIPLIERS = 1,
  parameter integer SWAP_WORDS = 2,
  parameter integer ENTRIES = 1,   // a power of two
  // From the microcode's layout.
  parameter integer INSTRUCTION_BITS = 25,
  parameter integer ADDRESS_BITS = 4,
  parameter integer SHIFT_BITS = 5,
  parameter integer SOURCE_BITS = 4,
  parameter integer FLAGS_BITS = 2
) (
  input  wire                        clk_i,
  input  wire                        rst_ni,
  input  wire [INSTRUCTION_BITS-1:0] instruction_i,
  input  wire                        swap_i,
  input  wire [ADDRESS_BITS-1:0]     entry_i,
  input  wire [SHIFT_BITS-1:0]       shift_i,
  output wire                        enable_a_o,
  output wire                        enable_b_o,
  output wire [ADDRESS_BITS-1:0]     address_a_o,
  output wire [ADDRESS_BITS-1:0]     address_b_o,
  output wire                        write_o,
  output wire [SOURCE_BITS-1:0]      source_o,
  output wire [FLAGS_BITS-1:0]       flags_o,
  output wire                        add_o,
  output wire                        square_o,
  output wire                        from_a_o,
  output wire [SHIFT_BITS-1:0]       shift_o,
  output wire [MULTIPLIERS-1:0]      multiply_o
);
  // From the microcode's layout.
  localparam integer ISSUE_AT = 22, ISSUE_BITS = 3;
  localparam integer FROM_A_AT = 21;
  localparam integer VARIABLE_AT = 20;
  localparam integer SHIFT_AT = 15;
  localparam integer WRITE_AT = 14;
  localparam integer SOURCE_AT = 10;
  localparam integer FLAGS_AT = 8;
  localparam integer ADDRESS_A_AT = 4;
  localparam integer ADDRESS_B_AT = 0;
  localparam ISSUE_NOTHING = 3'd0;
  localparam ISSUE_ADD = 3'd1;
  localparam ISSUE_SQUARE = 3'd2;
  localparam ISSUE_MULTIPLY = 3'd4;   // plus the multiplier's number

  wire [ISSUE_BITS-1:0]   issue     = instruction_i[ISSUE_AT +: ISSUE_BITS];
  wire                    from_a    = instruction_i[FROM_A_AT];
  wire                    variable  = instruction_i[VARIABLE_AT];
  wire [SHIFT_BITS-1:0]   shift     = instruction_i[SHIFT_AT +: SHIFT_BITS];
  wire [ADDRESS_BITS-1:0] address_a = instruction_i[ADDRESS_A_AT +: ADDRESS_BITS];
  wire [ADDRESS_BITS-1:0] address_b = instruction_i[ADDRESS_B_AT +: ADDRESS_BITS];

  assign write_o  = instruction_i[WRITE_AT];
  assign source_o = instruction_i[SOURCE_AT +: SOURCE_BITS];
  assign flags_o  = instruction_i[FLAGS_AT +: FLAGS_BITS];

  // ---- This cycle: the RAM. ----

  localparam integer THIRD_WORDS = 2 * ENTRIES;

  function [ADDRESS_BITS-1:0] physical(input [ADDRESS_BITS-1:0] address, input swap, input [ADDRESS_BITS-1:0] entry);
    begin
      physical = address;
      if (address < SWAP_WORDS[ADDRESS_BITS-1:0]) physical = (address ^ {{(ADDRESS_BITS - 1){1'b0}}, swap}) | entry << 1;
      else if (address == THIRD_WORDS[ADDRESS_BITS-1:0]) physical = address | entry;
    end
  endfunction

  // The squarer has one operand. It reads port B, unless that operand is just being written on port A.
  assign enable_a_o  = write_o || (issue != ISSUE_NOTHING && issue != ISSUE_SQUARE);
  assign enable_b_o  = issue != ISSUE_NOTHING && !from_a;
  assign address_a_o = physical(address_a, swap_i, entry_i);
  assign address_b_o = physical(address_b, swap_i, entry_i);

  // ---- The next cycle: the units. ----

  reg [ISSUE_BITS-1:0] issue_q;
  reg                  from_a_q;
  reg [SHIFT_BITS-1:0] shift_q;

  assign add_o    = issue_q == ISSUE_ADD;
  assign square_o = issue_q == ISSUE_SQUARE;
  assign from_a_o = from_a_q;
  assign shift_o  = shift_q;

  genvar i;
  generate
    for (i = 0; i < MULTIPLIERS; i = i + 1) begin : select
      localparam [ISSUE_BITS-1:0] NUMBER = i;

      assign multiply_o[i] = issue_q == ISSUE_MULTIPLY + NUMBER;
    end
  endgenerate

  always @(posedge clk_i) begin
    if (!rst_ni) begin
      issue_q  <= ISSUE_NOTHING;
      from_a_q <= 1'b0;
      shift_q  <= 0;
    end else begin
      issue_q  <= issue;
      from_a_q <= from_a;
      shift_q  <= variable ? shift_i : shift;
    end
  end
endmodule

`default_nettype wire
