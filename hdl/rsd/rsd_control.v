// The main controller: runs the program, an instruction in a cycle, and waits while a routine does its work.
//
// CMP compares a state with a value, and JMP jumps if the two differed. The states are the key bit, whether that bit
// is the last, whether Q is infinity, and a constant 0. A test for the last bit also moves on to the next one.
//
// If EXTENDED, it also has the instructions from SWP on, which other algorithms than double-and-add from the left need.

`default_nettype none

module rsd_control #(
  parameter integer N        = 8,
  parameter integer PC_BITS  = 4,
  parameter integer EXTENDED = 0,
  // From the microcode's layout.
  parameter integer ROUTINE_BITS = 3
) (
  input  wire                    clk_i,
  input  wire                    rst_ni,
  input  wire                    start_i,
  input  wire [N-1:0]            k_i,
  input  wire                    expired_i,     // the watchdog stops this instruction
  // How the routine sees the memory.
  output wire                    exchanged_o,   // Q and P have each other's words
  output wire                    negates_o,     // P is read as -P
  // The controllers of the point operations: see rsd_points.
  output wire                    call_o,
  output reg  [ROUTINE_BITS-1:0] routine_o,
  input  wire                    running_i,
  input  wire                    returns_i,
  input  wire                    vanishes_i,
  input  wire                    refuses_i,
  output wire                    busy_o,
  output wire                    done_o,
  output wire                    finished_o,
  output wire                    infinity_o,
  output wire                    invalid_o
);
  // From the microcode's layout.
  localparam integer INSTRUCTION_BITS = 16;
  localparam integer OPCODE_AT = 8, OPCODE_BITS = 8;
  localparam integer OPERAND_AT = 0, OPERAND_BITS = 8;
  localparam integer VALUE_AT = 4;                   // within the operand of CMP
  localparam integer STATE_AT = 0, STATE_BITS = 2;   // likewise
  localparam OPCODE_INI = 8'd1;
  localparam OPCODE_CMP = 8'd2;
  localparam OPCODE_JMP = 8'd3;
  localparam OPCODE_WPA = 8'd4;
  localparam OPCODE_WPD = 8'd5;
  localparam OPCODE_FIN = 8'd6;
  localparam OPCODE_XPA = 8'd7;
  localparam OPCODE_XPD = 8'd8;
  localparam OPCODE_SWP = 8'd9;
  localparam OPCODE_CSW = 8'd10;
  localparam OPCODE_LSB = 8'd11;
  localparam OPCODE_NAF = 8'd12;
  localparam OPCODE_SGN = 8'd13;
  localparam OPCODE_WPS = 8'd14;
  localparam OPCODE_XPS = 8'd15;
  localparam STATE_KEY = 2'd0;
  localparam STATE_LAST = 2'd1;
  localparam STATE_INFINITY = 2'd2;
  localparam STATE_ZERO = 2'd3;
  localparam ROUTINE_LOAD = 3'd0;
  localparam ROUTINE_COPY = 3'd1;
  localparam ROUTINE_ADD = 3'd2;
  localparam ROUTINE_BALANCED_ADD = 3'd3;
  localparam ROUTINE_DOUBLE = 3'd4;
  localparam ROUTINE_OUTPUT = 3'd6;

  // A non-adjacent form has a digit more than k has bits.
  localparam integer INDEX = $clog2(N + EXTENDED);
  localparam integer TOP = N - 1;

  reg               busy_q, done_q, finished_q, differs_q, infinity_q, invalid_q;
  reg [PC_BITS-1:0] pc_q;
  reg [INDEX-1:0]   index_q;   // of the key's present digit

  wire [INSTRUCTION_BITS-1:0] instruction;

  rsd_program program_rom (.address_i(pc_q), .word_o(instruction));

  wire [OPCODE_BITS-1:0]  code    = instruction[OPCODE_AT +: OPCODE_BITS];
  wire [OPERAND_BITS-1:0] operand = instruction[OPERAND_AT +: OPERAND_BITS];
  wire [STATE_BITS-1:0]   tested  = operand[STATE_AT +: STATE_BITS];
  wire                    unused_operand = &{1'b0, operand};

  wire [2**STATE_BITS-1:0] states;
  wire                     upward, nonzero, negative, last, p_infinity;

  assign states[STATE_KEY]      = nonzero;
  assign states[STATE_LAST]     = last;
  assign states[STATE_INFINITY] = infinity_q;
  assign states[STATE_ZERO]     = 1'b0;

  assign negates_o = code == OPCODE_WPS || code == OPCODE_XPS;

  wire executes    = busy_q && !running_i && !expired_i;
  wire initializes = executes && code == OPCODE_INI;
  wire compares    = executes && code == OPCODE_CMP;
  wire moves       = compares && tested == STATE_LAST && !last;
  wire from_right  = executes && (code == OPCODE_LSB || code == OPCODE_NAF);
  wire exchanges   = executes && (code == OPCODE_SWP || code == OPCODE_CSW && nonzero);

  // To add infinity leaves Q as it is.
  wire adds     = (code == OPCODE_WPA || code == OPCODE_XPA || negates_o) && !p_infinity;
  // Infinity has no coordinates, so there is nothing to double or to give out.
  wire needs_q  = code == OPCODE_WPD || code == OPCODE_XPD || code == OPCODE_FIN;
  // An instruction ends at once, or when its routine returns.
  wire leaves   = executes && !call_o || returns_i;
  wire fails    = returns_i && refuses_i || expired_i;
  wire ends     = leaves && code == OPCODE_FIN || fails;

  assign call_o = executes && (code == OPCODE_INI || adds || !infinity_q && needs_q);

  always @* begin
    case (code)
      OPCODE_INI:             routine_o = ROUTINE_LOAD;
      OPCODE_WPA, OPCODE_WPS: routine_o = infinity_q ? ROUTINE_COPY : ROUTINE_ADD;
      OPCODE_XPA, OPCODE_XPS: routine_o = infinity_q ? ROUTINE_COPY : ROUTINE_BALANCED_ADD;
      OPCODE_WPD, OPCODE_XPD: routine_o = ROUTINE_DOUBLE;
      default:                routine_o = ROUTINE_OUTPUT;
    endcase
  end

  always @(posedge clk_i) begin
    done_q <= rst_ni && ends;
    if (!rst_ni) begin
      busy_q     <= 0;
      finished_q <= 0;
      differs_q  <= 0;
      infinity_q <= 0;
      invalid_q  <= 0;
      pc_q       <= 0;
      index_q    <= 0;
    end else if (!busy_q) begin
      if (start_i) begin
        busy_q     <= 1'b1;
        finished_q <= 1'b0;
        differs_q  <= 1'b0;
        invalid_q  <= 1'b0;
        pc_q       <= 0;
      end
    end else if (ends) begin
      busy_q     <= 1'b0;
      finished_q <= 1'b1;
      invalid_q  <= fails;
    end else begin
      if (leaves) pc_q <= code == OPCODE_JMP && differs_q ? operand[PC_BITS-1:0] : pc_q + 1'b1;
      if (returns_i && vanishes_i) infinity_q <= 1'b1;
      if (executes && adds) infinity_q <= 1'b0;
      if (exchanges) infinity_q <= p_infinity;
      if (initializes) begin
        infinity_q <= 1'b1;
        index_q    <= TOP[INDEX-1:0];
      end
      if (from_right) index_q <= 0;
      if (moves) index_q <= upward ? index_q + 1'b1 : index_q - 1'b1;
      if (compares) differs_q <= states[tested] != operand[VALUE_AT];
      if (executes && code == OPCODE_SGN) differs_q <= negative;
    end
  end

  generate
    if (EXTENDED != 0) begin : added
      // An exchange moves no coordinate: the two points only trade their names, and their flags for infinity.
      reg exchanged_q, p_infinity_q;

      always @(posedge clk_i) begin
        if (!rst_ni || initializes) begin
          exchanged_q  <= 1'b0;
          p_infinity_q <= 1'b0;
        end else if (exchanges) begin
          exchanged_q  <= !exchanged_q;
          p_infinity_q <= infinity_q;
        end
      end

      rsd_scanner #(.N(N), .INDEX(INDEX)) scanner (
        .clk_i(clk_i), .rst_ni(rst_ni), .k_i(k_i), .index_i(index_q), .from_left_i(initializes),
        .from_right_i(from_right), .recode_i(code == OPCODE_NAF), .move_i(moves),
        .upward_o(upward), .nonzero_o(nonzero), .negative_o(negative), .last_o(last)
      );

      assign exchanged_o = exchanged_q;
      assign p_infinity  = p_infinity_q;
    end else begin : papers
      assign exchanged_o = 1'b0;
      assign p_infinity  = 1'b0;
      assign upward      = 1'b0;
      assign nonzero     = k_i[index_q];
      assign negative    = 1'b0;
      assign last        = index_q == 0;
    end
  endgenerate

  assign busy_o     = busy_q;
  assign done_o     = done_q;
  assign finished_o = finished_q;
  assign infinity_o = infinity_q;
  assign invalid_o  = invalid_q;
endmodule

`default_nettype wire
