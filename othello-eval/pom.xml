<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>io.github.othello4j</groupId>
    <artifactId>othello-parent</artifactId>
    <version>0.3.0</version>
  </parent>

  <artifactId>othello-eval</artifactId>
  <name>othello-eval</name>
  <description>Othello evaluators: the SPI, heuristics, neural networks and their training.</description>

  <dependencies>
    <dependency>
      <groupId>io.github.othello4j</groupId>
      <artifactId>othello-core</artifactId>
    </dependency>
    <dependency>
      <groupId>org.teavm</groupId>
      <artifactId>teavm-interop</artifactId>
      <scope>provided</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <configuration>
          <!-- Not "requires static": that would break modular consumers that compile with -Werror. -->
          <compilerArgs combine.children="append">
            <arg>--add-modules=jdk.incubator.vector</arg>
            <arg>--add-reads=io.github.othello4j.eval=jdk.incubator.vector,ALL-UNNAMED</arg>
          </compilerArgs>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <executions>
          <execution>
            <id>vector-kernels</id>
            <goals>
              <goal>test</goal>
            </goals>
            <configuration>
              <argLine>${test.jvm.vectors}</argLine>
              <groups>kernel</groups>
              <!-- So that -DexcludedGroups=kernel skips only their plain run. -->
              <excludedGroups>none()</excludedGroups>
              <systemPropertyVariables>
                <othello.kernel>vector</othello.kernel>
              </systemPropertyVariables>
              <reportNameSuffix>vector</reportNameSuffix>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>animal-sniffer-maven-plugin</artifactId>
      </plugin>
    </plugins>
  </build>
</project>
